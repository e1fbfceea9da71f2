// The declarations of CSS that can hide, strike out or raise text, each cut down to what matters
// for that.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "mail/style/colour.hpp"

namespace verbatim::mail::style {

enum class Property : std::uint8_t {
  // Each of these is true or false.
  is_undisplayed,
  is_inline,
  is_block,
  is_table_part,
  makes_children_blocks,
  is_floated,
  is_struck,
  is_superscript,
  is_subscript,
  is_shifted_up,
  is_invisible,
  has_picture_behind,
  has_shadow,
  paints_letters,  // Its background is cut to their shape, and shows through them.
  has_no_height,
  has_no_max_height,
  has_no_line_height,
  has_min_height,
  has_padding_for_height,  // A share of the width, which gives a box its proportions.
  has_no_width,
  has_no_max_width,
  has_min_width,
  clips_across,
  clips_down,
  is_positioned,
  is_out_of_flow,
  is_far_left,
  is_far_up,
  is_far_from_right,
  has_far_left_margin,
  has_far_top_margin,
  has_far_indent,
  is_clipped_away,
  is_masked_away,
  is_scaled_away,

  opacity,      // A Ratio.
  font_size,    // Pixels, or a Ratio to that of the parent.
  colour,       // These three are a Colour, or Unknown.
  fill_colour,  // It overrides `colour`, until it is false.
  background_colour,
};
constexpr std::size_t property_count = static_cast<std::size_t>(Property::background_colour) + 1;

struct Unset {};  // What the element would have with no declaration.
struct Unknown {};
struct Ratio {
  float value;
};
using Value = std::variant<Unset, Unknown, bool, float, Ratio, Colour>;

struct Declaration {
  Property property;
  Value value;
  bool is_important = false;
};

// Of a rule or a `style` attribute. Shorthands are expanded, and what is not valid is left out, as
// is what a later declaration overrides. So there are few.
std::vector<Declaration> declarations_of(std::string_view css);

}  // namespace verbatim::mail::style
