#pragma once

#include <unordered_map>

#include "office/flow/flow.hpp"

namespace verbatim::office::odf {

// A style, with all that it inherits.
struct Style : LookChange {
  Block block = Block::paragraph;
  std::string list_style;
  bool is_unnumbered = false;  // It turns off the numbers that a heading would have.
  std::string master_page;
};

// The styles that one member can name: the common ones, and its own automatic ones.
class Styles {
 public:
  Styles() = default;
  // Each is the root of a member.
  Styles(Element common, Element own);

  // The style of `family` that an attribute of `element` names, or a plain one.
  const Style& named_by(Element element, std::string_view attribute, std::string_view family);
  [[nodiscard]] Element list_style(const std::string& name) const;
  // The list style that numbers headings.
  [[nodiscard]] Element outline_style() const { return outline_style_; }

 private:
  struct Entry {
    Element element;
    std::optional<Style> style = {};
  };

  Entry* find(std::string_view family, const std::optional<std::string>& name);

  std::unordered_map<std::string, Entry> entries_;
  std::unordered_map<std::string, Element> list_styles_;
  Element outline_style_;
  Style plain_;
};

}  // namespace verbatim::office::odf
