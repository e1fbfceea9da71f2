#pragma once

#include <unordered_map>

#include "office/odf/fill.hpp"

namespace verbatim::office::odf {

// What decides whether letters stand out. Each has a value only if it is stated.
struct Colouring {
  void overlay(const Colouring& other);

  std::optional<Paint> ink;
  std::optional<Paint> background;
  std::optional<bool> is_transparent;
  std::optional<bool> has_effect;  // Such as a shadow or an outline, which shows in any colour.
};

// A style, with all that it inherits.
struct Style : LookChange {
  Block block = Block::paragraph;
  std::string list_style;
  bool is_unnumbered = false;  // It turns off the numbers that a heading would have.
  std::string master_page;
  Colouring colouring;
  Fill fill;
  bool starts_page = false;
  bool is_behind_text = false;  // Of a shape.
};

// The styles that one member can name: the common ones, and its own automatic ones.
class Styles {
 public:
  Styles() = default;
  // Each is the root of a member.
  Styles(Element common, Element own);

  // The style of `family` that an attribute of `element` names, or a plain one.
  const Style& named_by(Element element, std::string_view attribute, std::string_view family);
  // That of a paragraph, a section or a part of a table. Null for any other element.
  const Style* of_block(Element element);
  [[nodiscard]] Element list_style(const std::string& name) const;
  // The list style that numbers headings.
  [[nodiscard]] Element outline_style() const { return outline_style_; }

 private:
  struct Entry {
    Element element;
    std::optional<Style> style = {};
  };

  void read_into(Style& style, Element element) const;
  Entry* find(std::string_view family, const std::optional<std::string>& name);

  std::unordered_map<std::string, Entry> entries_;
  std::unordered_map<std::string, Element> list_styles_;
  std::unordered_map<std::string, Font> fonts_;  // By the name of their declaration.
  Element outline_style_;
  Style plain_;
  Style default_paragraph_;
};

}  // namespace verbatim::office::odf
