// Layouts and masters: what a slide inherits.
#pragma once

#include <map>

#include "office/ooxml/shapes.hpp"
#include "office/slide/canvas.hpp"

namespace verbatim::office::pptx {

enum class Role { title, body, subtitle, running, slide_number };

// `running` is a header, a footer or a date.
Role role_of(Element placeholder);

// The p:spTree of a slide, a page of notes, a layout or a master.
Element shapes_of(Element root);

struct Template {
  // The bullets of a slide's shape that stands in this placeholder.
  [[nodiscard]] ooxml::Bullets bullets_for(Element placeholder) const;
  // Those that such a shape inherits, the nearest first.
  [[nodiscard]] std::span<const Element> list_styles_for(Element placeholder) const;
  // Where such a shape lies if it does not say so itself.
  [[nodiscard]] std::optional<slide::Box> box_for(Element placeholder) const;
  // The master of a layout, or a master itself.
  [[nodiscard]] const Template& top() const { return master != nullptr ? *master : *this; }

  Element root;
  package::Relationships relationships;
  Template* master = nullptr;  // Of a layout.
  ooxml::Bullets body_bullets = {};
  std::map<std::int32_t, ooxml::Bullets> bullets_by_index = {};
  std::map<std::int32_t, slide::Box> boxes_by_index = {};
  std::map<std::string, slide::Box> boxes_by_type = {};
  // By the type and the index of a placeholder. In a master, the index is always 0.
  std::map<std::pair<std::string, std::int32_t>, std::vector<Element>> list_styles = {};
  slide::Canvas canvas = {};
  bool has_filled_placeholder = false;  // Here or in its master.
  bool has_other_colours = false;       // Than those of its master.
  // Of a master, from its theme.
  ooxml::Palette palette{};
  bool has_plain_background = false;  // Whether the first style of background is just its colour.
};

// Reads each once, however many slides have it.
class Templates {
 public:
  explicit Templates(package::Parts& parts) : parts_(parts) {}

  // A blank one for a slide that has none.
  Template& layout_of(const package::Relationships& of_slide);

 private:
  Template& read(const Member* member, bool is_layout);

  package::Parts& parts_;
  std::map<std::pair<const Member*, bool>, Template> templates_;
};

}  // namespace verbatim::office::pptx
