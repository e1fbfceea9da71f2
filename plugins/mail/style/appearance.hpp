// How an element looks on one screen, as far as that decides whether its text can be seen.
#pragma once

#include "mail/style/sheet.hpp"
#include "mail/style/syntax.hpp"
#include "markup/elements.hpp"
#include "markup/meaning/looks.hpp"

namespace verbatim::mail::style {

// The default is that of a mail program's window: black on white.
struct Appearance {
  // No descendant can undo these three.
  bool is_displayed = true;
  bool is_in_view = true;  // Not clipped away, and not moved off the page.
  float opacity = 1;

  bool is_visible = true;
  bool has_far_indent = false;
  bool has_shadow = false;
  bool has_fill = false;  // It has the place of `color`.
  float font_size = usual_font_size;
  // Nothing if it is not known, as over a picture.
  std::optional<Colour> ink = Colour{{0, 0, 0}};
  std::optional<Colour> paper = Colour{{255, 255, 255}};

  // These are not inherited.
  bool has_background = false;
  bool makes_children_blocks = false;
  markup::Looks looks = {};

  [[nodiscard]] Appearance of_child(markup::Tag tag, const Cascaded& cascaded) const;

  [[nodiscard]] bool shows_pictures() const;
  [[nodiscard]] bool shows_text() const;
  // Whether text leaves a gap in its line, seen or not.
  [[nodiscard]] bool gives_text_room() const;
};

// What an element's name and attributes say of its style (HTML, 15.3). Without a doctype, a table
// does not inherit the size of its font.
std::vector<Declaration> hints_of(markup::Tag tag, const markup::StartTag& start, bool has_doctype);

}  // namespace verbatim::mail::style
