// The operators for paths, colours, transparency and images (ISO 32000-1, 8.4 to 8.9).
#include <algorithm>
#include <array>

#include "pdf/content/inline_image.hpp"
#include "pdf/content/interpreter.hpp"

namespace verbatim::pdf {
namespace {

Blend blend_of(const Object& mode) {
  const std::string name = (mode.is_array() ? mode.at(0) : mode).name();
  if (name == "Normal" || name == "Compatible") return Blend::normal;
  return name == "Multiply" || name == "Darken" ? Blend::darkens : Blend::other;
}

}  // namespace

void Interpreter::execute_path(std::uint32_t code) {
  const auto point = [&](std::size_t index) {
    return state_.to_shown.apply(operands_.point(index));
  };
  switch (code) {
    case operator_code("m"):
      return path_.move_to(point(0));
    case operator_code("l"):
      return path_.line_to(point(0));
    case operator_code("c"):
      return path_.curve_to(point(4), point(2), point(0));
    case operator_code("v"):
      return path_.curve_to(path_.current_point(), point(2), point(0));
    case operator_code("y"):
      return path_.curve_to(point(2), point(0), point(0));
    case operator_code("re"):
      return add_rectangle(path_, operands_.point(2), operands_.point(0));
    case operator_code("h"):
      return path_.close();
    case operator_code("W"):
      next_clip_ = FillRule::nonzero;
      return;
    case operator_code("W*"):
      next_clip_ = FillRule::even_odd;
      return;
    case operator_code("s"):
      path_.close();
      [[fallthrough]];
    case operator_code("S"):
      return paint_path(std::nullopt, true);
    case operator_code("b"):
      path_.close();
      [[fallthrough]];
    case operator_code("B"):
      return paint_path(FillRule::nonzero, true);
    case operator_code("b*"):
      path_.close();
      [[fallthrough]];
    case operator_code("B*"):
      return paint_path(FillRule::even_odd, true);
    case operator_code("f"):
    case operator_code("F"):
      return paint_path(FillRule::nonzero, false);
    case operator_code("f*"):
      return paint_path(FillRule::even_odd, false);
    case operator_code("n"):
      return paint_path(std::nullopt, false);
    case operator_code("sh"):
      if (!is_switched_off()) painter_.shade();
      return;
    case operator_code("w"):
      state_.line_width = operands_.number(0);
      return;
    case operator_code("d"):
      state_.is_dashed = operands_[2].kind == Token::Kind::number;
      return;
    default:
      return execute_color(code);
  }
}

void Interpreter::add_rectangle(Path& path, Point corner, Point size) const {
  const auto shown = [&](double across, double up) {
    return state_.to_shown.apply(Point{corner.x + across, corner.y + up});
  };
  path.move_to(shown(0, 0));
  path.line_to(shown(size.x, 0));
  path.line_to(shown(size.x, size.y));
  path.line_to(shown(0, size.y));
  path.close();
}

void Interpreter::paint_path(std::optional<FillRule> fill, bool is_stroked) {
  if (fill && !is_switched_off()) painter_.fill(path_, *fill);
  if (is_stroked && !is_switched_off()) {
    painter_.stroke(path_);
    painter_.note_boxes(path_, operator_origin_, marks_.back().marking.tag);
  }
  if (next_clip_) clip_to(path_, *next_clip_, state_, drawing_.regions);
  next_clip_.reset();
  path_.clear();
}

// An operator in small letters is for fills, and the same in capitals for strokes.
void Interpreter::execute_color(std::uint32_t code) {
  constexpr std::uint32_t small = 0x20;
  Brush& brush = (code & small) != 0 ? state_.fill : state_.stroke;
  switch (code) {
    case operator_code("g"):
    case operator_code("G"):
      brush.space = {ColorSpace::Family::gray, 1};
      return set_color(brush);
    case operator_code("rg"):
    case operator_code("RG"):
      brush.space = {ColorSpace::Family::rgb, 3};
      return set_color(brush);
    case operator_code("k"):
    case operator_code("K"):
      brush.space = {ColorSpace::Family::cmyk, 4};
      return set_color(brush);
    case operator_code("cs"):
    case operator_code("CS"):
      brush.space = color_space(operands_[0]);
      brush.color = brush.space.first_color();
      return;
    case operator_code("sc"):
    case operator_code("SC"):
    case operator_code("scn"):
    case operator_code("SCN"):
      return set_color(brush);
    default:
      return;
  }
}

ColorSpace Interpreter::color_space(const Token& name) {
  const auto [known, is_new] = frames_.back().spaces.try_emplace(name.bytes);
  if (is_new) {
    const Object own = resource("ColorSpace", name);
    const std::optional<ColorSpace> device = ColorSpace::named(name.bytes);
    known->second = device && own.is_null() ? *device : ColorSpace::of(own);
  }
  return known->second;
}

void Interpreter::set_color(Brush& brush) {
  std::array<float, 4> values{};
  const std::size_t count = std::min(operands_.size(), values.size());
  for (std::size_t at = 0; at < count; ++at) {
    values[at] = static_cast<float>(operands_.number(count - 1 - at));
  }
  brush.color = brush.space.color(std::span(values).first(count));
}

// 8.4.5.
void Interpreter::set_parameters() {
  const Object parameters = resource("ExtGState", operands_[0]);
  // What is painted in a state that is lost may not be opaque.
  if (!parameters.is_dictionary()) state_.blend = Blend::other;
  const auto set_alpha = [&](Brush& brush, std::string_view key) {
    brush.alpha = static_cast<float>(std::clamp(parameters[key].number(brush.alpha), 0.0, 1.0));
  };
  set_alpha(state_.fill, "ca");
  set_alpha(state_.stroke, "CA");
  state_.line_width = parameters["LW"].number(state_.line_width);
  if (const Object mode = parameters["BM"]; !mode.is_null()) state_.blend = blend_of(mode);
  if (const Object mask = parameters["SMask"]; !mask.is_null()) {
    state_.has_soft_mask = mask.is_dictionary();
  }
  if (const Object dashes = parameters["D"]; dashes.is_array()) {
    state_.is_dashed = dashes.at(0).at(0).is_number();
  }
  if (const Object both = parameters["OP"]; !both.is_null()) {
    state_.stroke.overprints = state_.fill.overprints = both.is_true();
  }
  if (const Object own = parameters["op"]; !own.is_null()) state_.fill.overprints = own.is_true();
  if (const Object font = parameters["Font"]; font.is_array()) {
    state_.font = &font_of(font.at(0));
    state_.font_size = font.at(1).number();
  }
}

void Interpreter::draw_image(const Object& image) {
  if (is_switched_off() || resources_.is_hidden(image["OC"])) return;
  const auto pixels_of = [](const Object& one) {
    return static_cast<double>(one["Width"].integer()) *
           static_cast<double>(one["Height"].integer());
  };
  if (resources_.file().is_cut_jpeg(image)) drawing_.has_cut_image = true;
  const Object mask = image["SMask"].is_null() ? image["Mask"] : image["SMask"];
  painter_.image(
      image["ImageMask"].is_true() || !mask.is_null() || image["SMaskInData"].integer() != 0,
      std::max(pixels_of(image), pixels_of(mask)));
}

void Interpreter::draw_inline_image() {
  const InlineImage image(operands_);
  Tokenizer& tokens = frames_.back().tokens;
  const std::size_t least = image.least_length(
      tokens.image_data(), color_space(image.color_space()).components, resources_.file());
  if (!tokens.skip_image(least)) note_broken("a picture that never ends, so the rest is left out");
  if (!is_switched_off()) painter_.image(image.is_mask(), image.pixels());
}

}  // namespace verbatim::pdf
