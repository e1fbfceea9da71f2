// The colours and fills of DrawingML (ECMA-376 20.1.2.3 and 20.1.8), which may name those of a
// theme.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "office/flow/flow.hpp"
#include "office/flow/ground.hpp"

namespace verbatim::office::ooxml {

class Palette {
 public:
  // `theme` is the root of its member, or none. Its slots have names such as "lt1" and "accent2".
  explicit Palette(Element theme = {});

  // Gives a further name to a colour, as "bg1" is for whichever slot serves as the background.
  void define(std::string_view name, Paint paint) { colours_[std::string(name)] = paint; }
  [[nodiscard]] Paint named(const std::string& name) const;

  // The colour within an element such as a:solidFill.
  [[nodiscard]] Paint colour_in(Element holder) const;
  // The fill among the properties of a shape, a run or a background, if they state one.
  [[nodiscard]] std::optional<Paint> fill_in(Element properties) const;
  // That of a shape: from its properties, or else from its style.
  [[nodiscard]] Paint fill_of(Element properties, Element style) const;

 private:
  std::unordered_map<std::string, Paint> colours_;
};

// Any other name gives a varied paint.
Paint black_or_white(std::string_view name);

}  // namespace verbatim::office::ooxml
