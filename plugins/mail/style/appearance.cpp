#include "mail/style/appearance.hpp"

namespace verbatim::mail::style {
namespace {

using markup::operator""_tag;

constexpr float least_opacity = 0.05F;
constexpr float least_font_size = 2.5F;  // In pixels. Smaller letters are specks.

class Declared {
 public:
  explicit Declared(const Cascaded& style) : style_(style) {}

  template <class Type>
  [[nodiscard]] const Type* as(Property property) const {
    return std::get_if<Type>(&style_[static_cast<std::size_t>(property)]);
  }
  [[nodiscard]] bool says(Property property, bool otherwise = false) const {
    const bool* flag = as<bool>(property);
    return flag != nullptr ? *flag : otherwise;
  }

 private:
  const Cascaded& style_;
};

bool is_out_of_view(markup::Tag tag, const Declared& style) {
  using enum Property;
  const bool is_flat = (style.says(has_no_height) || style.says(has_no_max_height) ||
                        style.says(has_no_line_height)) &&
                       !style.says(has_min_height) && !style.says(has_padding_for_height);
  // A cell with no greatest width is one whose long lines are to be cut, and still has its column.
  const bool is_cell = markup::rules_of(tag).effect == markup::TextEffect::cell;
  const bool is_thin = (style.says(has_no_width) || (style.says(has_no_max_width) && !is_cell)) &&
                       !style.says(has_min_width);
  const bool is_far =
      style.says(is_far_left) || style.says(is_far_up) || style.says(is_far_from_right);
  return (is_flat && style.says(clips_down)) || (is_thin && style.says(clips_across)) ||
         (is_far && style.says(is_positioned)) || style.says(has_far_left_margin) ||
         style.says(has_far_top_margin) || style.says(is_masked_away) ||
         style.says(is_scaled_away) || (style.says(is_clipped_away) && style.says(is_out_of_flow));
}

std::optional<Colour> paper_of(const Declared& style, std::optional<Colour> behind) {
  using enum Property;
  if (style.says(has_picture_behind) || style.as<Unknown>(background_colour) != nullptr) return {};
  if (style.says(is_out_of_flow)) behind.reset();  // It may lie over anything.
  const auto* own = style.as<Colour>(background_colour);
  if (own == nullptr) return behind;
  if (behind) return own->over(*behind);
  return own->alpha == 1 ? std::optional(*own) : std::nullopt;
}

}  // namespace

Appearance Appearance::of_child(markup::Tag tag, const Cascaded& cascaded) const {
  const Declared style(cascaded);
  Appearance child = *this;
  // What is hidden from Outlook and has a `display` is meant for other programs, as a button is.
  if (style.says(Property::is_undisplayed, style.says(Property::is_hidden_in_outlook))) {
    child.is_displayed = false;
  }
  if (is_out_of_view(tag, style)) child.is_in_view = false;
  if (const auto* ratio = style.as<Ratio>(Property::opacity)) child.opacity *= ratio->value;

  child.is_visible = !style.says(Property::is_invisible, !is_visible);
  child.has_shadow = style.says(Property::has_shadow, has_shadow);
  child.has_far_indent = style.says(Property::has_far_indent, has_far_indent);
  if (const auto* pixels = style.as<float>(Property::font_size)) child.font_size = *pixels;
  if (const auto* ratio = style.as<Ratio>(Property::font_size)) child.font_size *= ratio->value;
  if (const auto* colour = style.as<Colour>(Property::colour)) child.ink = *colour;
  if (style.as<Unknown>(Property::colour) != nullptr) child.ink.reset();
  child.paper = paper_of(style, paper);
  if (style.says(Property::paints_letters)) child.ink.reset();
  return child;
}

bool Appearance::shows_pictures() const {
  return is_displayed && is_in_view && is_visible && opacity >= least_opacity;
}

bool Appearance::shows_text() const {
  if (!shows_pictures() || !gives_text_room() || has_far_indent) return false;
  if (!ink || has_shadow) return true;
  return ink->alpha >= least_opacity && !(paper && ink->over(*paper).is_like(*paper));
}

bool Appearance::gives_text_room() const {
  return is_displayed && is_in_view && font_size >= least_font_size;
}

std::vector<Declaration> hints_of(markup::Tag tag, const markup::StartTag& start,
                                  bool has_doctype) {
  std::vector<Declaration> hints;
  const auto add_colour = [&](Property property, std::string_view attribute) {
    const std::string value = markup::to_lower(trimmed(start[attribute]));
    if (value.empty()) return;
    const std::optional<Colour> colour = colour_of_attribute(value);
    hints.push_back({property, colour ? Value(*colour) : Value(Unknown{})});
  };
  if (tag == "body"_tag || markup::rules_of(tag).effect >= markup::TextEffect::table) {
    add_colour(Property::background_colour, "bgcolor");
    if (!start["background"].empty()) hints.push_back({Property::has_picture_behind, true});
  }
  if (tag == "body"_tag) add_colour(Property::colour, "text");
  if (tag == "font"_tag) add_colour(Property::colour, "color");
  if (tag == "a"_tag && start.has("href")) hints.push_back({Property::colour, Unknown{}});
  if (tag == "mark"_tag || tag == "button"_tag) {
    hints.insert(hints.end(),
                 {{Property::colour, Colour{}}, {Property::background_colour, Unknown{}}});
  }
  if ((tag == "font"_tag && start.has("size")) || (tag == "table"_tag && !has_doctype)) {
    hints.push_back({Property::font_size, usual_font_size});
  }
  if (start.has("hidden")) hints.push_back({Property::is_undisplayed, true});
  return hints;
}

}  // namespace verbatim::mail::style
