#include "mail/style/declarations.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "mail/style/syntax.hpp"

namespace verbatim::mail::style {
namespace {

// Each of these reads a value, and gives nothing if it is not valid.
using Reading = std::optional<Value>;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) != 0;
}

Reading read_display(std::string_view value) {
  if (value == "none") return true;
  for (const std::string_view start : {"block", "inline", "flex", "grid", "table", "list-item",
                                       "contents", "flow", "ruby", "-webkit-", "-moz-"}) {
    if (value.starts_with(start)) return false;
  }
  return std::nullopt;
}

bool lays_out_children(std::string_view display) {
  return display.ends_with("flex") || display.ends_with("grid");
}
bool stays_in_line(std::string_view display) { return is_among(display, {"inline", "contents"}); }
bool starts_line(std::string_view display) { return is_among(display, {"block", "flex", "grid"}); }
bool belongs_to_table(std::string_view display) { return display.find("table") != display.npos; }

template <bool (*Test)(std::string_view)>
Reading display_that(std::string_view value) {
  return read_display(value) ? Reading(Test(value)) : std::nullopt;
}

Reading read_visibility(std::string_view value) {
  if (!is_among(value, {"visible", "hidden", "collapse"})) return std::nullopt;
  return value != "visible";
}

Reading read_opacity(std::string_view value) {
  const std::optional<Quantity> share = quantity_of(value);
  if (!share) return std::nullopt;
  return Ratio{std::clamp(share->number / (share->unit == "%" ? 100.0F : 1.0F), 0.0F, 1.0F)};
}

Reading read_font_size(std::string_view value) {
  if (value == "smaller" || value == "larger") return Unset{};
  if (value == "medium" || value.ends_with("small") || value.ends_with("large") ||
      value.ends_with(')')) {
    return usual_font_size;
  }
  const std::optional<Quantity> size = quantity_of(value);
  if (!size || size->number < 0) return std::nullopt;
  if (size->unit == "%") return Ratio{size->number / 100};
  if (size->unit == "em") return Ratio{size->number};
  return pixels_of(value).value_or(usual_font_size);
}

// As in "bold 12px/1.5 serif". A bare number other than 0 is a weight.
Reading read_size_in_font(std::string_view value) {
  for (const std::string_view word : split(value, " \t\r\n/")) {
    const std::optional<Quantity> number = quantity_of(word);
    if (number && number->unit.empty() && number->number != 0) continue;
    if (const Reading size = read_font_size(word)) return size;
  }
  return std::nullopt;
}

Reading read_colour(std::string_view value) {
  if (const std::optional<Colour> colour = colour_of(value)) return *colour;
  return value == "currentcolor" || value == "none" ? Value(Unset{}) : Value(Unknown{});
}

Reading read_fill(std::string_view value) {
  return value == "currentcolor" ? Reading(false) : read_colour(value);
}

Reading read_colour_in_background(std::string_view value) {
  for (const std::string_view word : words_of(value)) {
    if (const std::optional<Colour> colour = colour_of(word)) return *colour;
  }
  return read_colour(value);
}

Reading has_picture(std::string_view value) {
  return value.find("url(") != value.npos || value.find("gradient(") != value.npos;
}

// No letter fits in one pixel.
Reading is_nil(std::string_view value) { return pixels_of(value).value_or(2) <= 1; }
Reading is_nil_line(std::string_view value) { return pixels_of(value) == 0.0F; }
Reading is_some(std::string_view value) { return pixels_of(value).value_or(0) > 1; }
Reading is_share(std::string_view value) { return value.ends_with('%') && !pixels_of(value); }
Reading is_not_none(std::string_view value) { return value != "none"; }
Reading is_super(std::string_view value) { return value == "super"; }
Reading is_sub(std::string_view value) { return value == "sub"; }
Reading is_upward(std::string_view value) { return pixels_of(value).value_or(0) <= -2; }
Reading strikes(std::string_view value) { return value.find("line-through") != value.npos; }
Reading is_text(std::string_view value) { return value == "text"; }
Reading clips(std::string_view value) { return !value.starts_with("visible"); }
Reading is_not_static(std::string_view value) { return value != "static"; }
Reading leaves_flow(std::string_view value) { return is_among(value, {"absolute", "fixed"}); }

constexpr float far = 900;  // In pixels: beyond the edge of any message.
Reading is_far_back(std::string_view value) { return pixels_of(value).value_or(0) <= -far; }
Reading is_far_on(std::string_view value) { return pixels_of(value).value_or(0) >= 3 * far; }

std::vector<std::string_view> arguments_of(std::string_view value, std::string_view function) {
  const std::size_t start = value.find(function);
  if (start == std::string_view::npos) return {};
  value.remove_prefix(start + function.size());
  return split(value.substr(0, value.find(')')), ", \t\r\n");
}

// Its edges are the top, the right, the bottom and the left.
Reading is_empty_rectangle(std::string_view value) {
  const std::vector<std::string_view> edges = arguments_of(value, "rect(");
  const auto is_empty = [&](std::size_t from, std::size_t to) {
    return pixels_of(edges[to]).value_or(far) - pixels_of(edges[from]).value_or(0) <= 1;
  };
  return edges.size() == 4 && (is_empty(0, 2) || is_empty(3, 1));
}

Reading is_empty_shape(std::string_view value) {
  const std::vector<std::string_view> radius = arguments_of(value, "circle(");
  if (!radius.empty()) return pixels_of(radius.front()) == 0.0F;
  const std::vector<std::string_view> insets = arguments_of(value, "inset(");
  const std::optional<Quantity> inset = insets.size() == 1 ? quantity_of(insets[0]) : std::nullopt;
  return inset && inset->unit == "%" && inset->number >= 50;
}

Reading scales_to_nothing(std::string_view value) {
  for (const std::string_view function : {"scale(", "scalex(", "scaley("}) {
    for (const std::string_view factor : arguments_of(value, function)) {
      if (pixels_of(factor) == 0.0F) return true;
    }
  }
  return false;
}

struct Reader {
  std::string_view name;
  Property property;
  Reading (*read)(std::string_view value);
};

constexpr auto readers = [] {
  using enum Property;
  return std::to_array<Reader>({
      {"display", is_undisplayed, &read_display},
      {"display", is_inline, &display_that<stays_in_line>},
      {"display", is_block, &display_that<starts_line>},
      {"display", is_table_part, &display_that<belongs_to_table>},
      {"display", makes_children_blocks, &display_that<lays_out_children>},
      {"float", is_floated, &is_not_none},
      {"text-decoration", is_struck, &strikes},
      {"text-decoration-line", is_struck, &strikes},
      {"vertical-align", is_superscript, &is_super},
      {"vertical-align", is_subscript, &is_sub},
      {"top", is_shifted_up, &is_upward},
      {"visibility", is_invisible, &read_visibility},
      {"opacity", opacity, &read_opacity},
      {"font-size", font_size, &read_font_size},
      {"font", font_size, &read_size_in_font},
      {"color", colour, &read_colour},
      {"-webkit-text-fill-color", fill_colour, &read_fill},
      {"background-color", background_colour, &read_colour},
      {"background", background_colour, &read_colour_in_background},
      {"background", has_picture_behind, &has_picture},
      {"background-image", has_picture_behind, &has_picture},
      {"background-clip", paints_letters, &is_text},
      {"-webkit-background-clip", paints_letters, &is_text},
      {"text-shadow", has_shadow, &is_not_none},
      {"height", has_no_height, &is_nil},
      {"max-height", has_no_max_height, &is_nil},
      {"line-height", has_no_line_height, &is_nil_line},
      {"min-height", has_min_height, &is_some},
      {"padding-top", has_padding_for_height, &is_share},
      {"padding-bottom", has_padding_for_height, &is_share},
      {"width", has_no_width, &is_nil},
      {"max-width", has_no_max_width, &is_nil},
      {"min-width", has_min_width, &is_some},
      {"overflow", clips_across, &clips},
      {"overflow", clips_down, &clips},
      {"overflow-x", clips_across, &clips},
      {"overflow-y", clips_down, &clips},
      {"position", is_positioned, &is_not_static},
      {"position", is_out_of_flow, &leaves_flow},
      {"left", is_far_left, &is_far_back},
      {"top", is_far_up, &is_far_back},
      {"right", is_far_from_right, &is_far_on},
      {"margin-left", has_far_left_margin, &is_far_back},
      {"margin-top", has_far_top_margin, &is_far_back},
      {"text-indent", has_far_indent, &is_far_back},
      {"clip", is_clipped_away, &is_empty_rectangle},
      {"clip-path", is_masked_away, &is_empty_shape},
      {"transform", is_scaled_away, &scales_to_nothing},
  });
}();

// The keywords that any property takes.
Reading read_any(const Reader& reader, std::string_view value) {
  if (!is_among(value, {"inherit", "unset", "revert", "initial"})) return reader.read(value);
  if (reader.property == Property::is_undisplayed) return false;
  if (value != "initial") return Unset{};
  if (reader.property == Property::font_size) return usual_font_size;
  if (reader.property == Property::colour) return Colour{};
  if (reader.property == Property::fill_colour) return false;
  return reader.property < Property::opacity ? Value(false) : Value(Unset{});
}

}  // namespace

std::vector<Declaration> declarations_of(std::string_view css) {
  std::vector<Declaration> declarations;
  for (const std::string_view written : split(css, ";")) {
    const std::size_t colon = written.find(':');
    if (colon == std::string_view::npos) continue;
    const std::size_t mark = find_outside_brackets(written, colon, "!");
    const bool is_important = mark < written.size();
    if (is_important && trimmed(written.substr(mark + 1)) != "important") continue;
    const std::string name = unescaped(trimmed(written.substr(0, colon)));
    const std::string value = unescaped(trimmed(written.substr(colon + 1, mark - colon - 1)));
    for (const Reader& reader : readers) {
      const Reading read =
          reader.name == name && !value.empty() ? read_any(reader, value) : Reading();
      if (!read) continue;
      std::erase_if(declarations, [&](const Declaration& earlier) {
        return earlier.property == reader.property && earlier.is_important == is_important;
      });
      declarations.push_back({reader.property, *read, is_important});
    }
  }
  return declarations;
}

}  // namespace verbatim::mail::style
