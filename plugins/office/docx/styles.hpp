// Word's styles, as far as they decide what the text is.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "office/flow/flow.hpp"

namespace verbatim::office::docx {

// The value of a property that is on unless it says otherwise, or false if it is not there.
inline bool is_on(Element property) { return property && property.flag("w:val").value_or(true); }

// What a w:rPr says.
struct RunProperties : LookChange {
  void read(Element properties);
};

// What a w:pPr says.
struct ParagraphProperties {
  void read(Element properties);

  Block block = Block::paragraph;
  int heading_level = 0;
  std::int32_t list = 0;  // A w:numId. None has 0.
  std::optional<std::int32_t> list_level;
};

struct Style {
  ParagraphProperties paragraph;
  RunProperties run;
  std::string list_style;  // The id of the style that puts it in its list.
};

class Styles {
 public:
  explicit Styles(Element styles);

  // The style that a w:pStyle or w:rStyle names, with all that it inherits.
  const Style& named_by(Element reference);
  const Style& of_paragraph(Element properties);

 private:
  struct Entry {
    Element element;
    bool is_resolved = false;
    Style style = {};
  };

  const Style& with_id(const std::string& id);

  std::unordered_map<std::string, Entry> entries_;
  const Style* default_paragraph_ = nullptr;
};

}  // namespace verbatim::office::docx
