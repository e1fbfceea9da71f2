// What a w:rPr says, and how the levels of Word's formatting combine (ECMA-376 17.7.2).
#pragma once

#include <optional>

#include "office/docx/colours.hpp"

namespace verbatim::office::docx {

// The value of a property that is on unless it says otherwise, or false if it is not there.
inline bool is_on(Element property) { return property && property.flag("w:val").value_or(true); }

// Each has a value only if it is stated.
struct RunProperties {
  // Takes over what `properties` states.
  void read(Element properties, const Colours& colours);
  // The same for a style that is based on this one.
  void overlay(const RunProperties& other);
  // The same for a style of the next level: that of the table, the paragraph or the run.
  void add_style(const RunProperties& style, const RunProperties& defaults);

  // All but whether it stands out from its background.
  [[nodiscard]] Look look() const;

  // The toggle properties
  std::optional<bool> is_bold;
  std::optional<bool> is_italic;
  std::optional<bool> is_struck;
  std::optional<bool> is_hidden;

  std::optional<bool> is_doubly_struck;
  std::optional<std::optional<Script>> alignment;
  std::optional<std::optional<Script>> shift;
  std::optional<bool> is_english;

  std::optional<Font> ascii_font;
  std::optional<Font> other_font;
  std::optional<Font> complex_font;
  std::optional<bool> is_complex;  // All its characters take the font of complex scripts.

  std::optional<Paint> ink;
  std::optional<Paint> shading;
  std::optional<Paint> highlight;
  std::optional<bool> is_unfilled;  // Its letters are transparent.
  std::optional<bool> has_effect;   // Such as a shadow or an outline, which shows in any colour.

 private:
  void read_fonts(Element fonts);
  void read_paint(Element property, const Colours& colours);
};

}  // namespace verbatim::office::docx
