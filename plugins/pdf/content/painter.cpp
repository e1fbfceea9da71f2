#include "pdf/content/painter.hpp"

#include <algorithm>
#include <cmath>

namespace verbatim::pdf {
namespace {

// In points.
constexpr float thickest_line = 3;
constexpr float thinnest_line = 0.1F;  // A viewer shows even a line of no width.

bool is_thin(const Rect& box) { return std::min(box.width(), box.height()) <= thickest_line; }

// Whether the path fills each of its subpaths whole, so that none is a hole in another.
bool has_no_holes(std::span<const Subpath> subpaths, FillRule rule) {
  constexpr std::size_t most_compared = 32;
  const auto winds_as_first = [&](const Subpath& subpath) {
    return (subpath.area < 0) == (subpaths.front().area < 0);
  };
  if (rule == FillRule::nonzero && std::ranges::all_of(subpaths, winds_as_first)) return true;
  if (std::ranges::all_of(subpaths, is_thin, &Subpath::box)) return true;
  if (subpaths.size() > most_compared) return false;
  for (std::size_t at = 0; at < subpaths.size(); ++at) {
    for (const Subpath& earlier : subpaths.first(at)) {
      const Rect shared = earlier.box.shared(subpaths[at].box);
      if (shared.width() > thinnest_line && shared.height() > thinnest_line) return false;
    }
  }
  return true;
}

// A border is often the little that a rectangle leaves of a larger one. Returns its width, or 0.
float border_width(std::span<const Subpath> subpaths) {
  if (subpaths.size() != 2 || !std::ranges::all_of(subpaths, &Subpath::is_mostly_square)) return 0;
  const Rect& one = subpaths[0].box;
  const Rect& other = subpaths[1].box;
  const float width = std::max({std::abs(one.x0 - other.x0), std::abs(one.y0 - other.y0),
                                std::abs(one.x1 - other.x1), std::abs(one.y1 - other.y1)});
  return width <= thickest_line ? width : 0;
}

// Browsers mitre the ends of a border, so a line need not be a rectangle.
bool is_bar(const Subpath& subpath) {
  return subpath.is_rectangle() || (is_thin(subpath.box) && subpath.is_mostly_square());
}

Path outline_of(const Matrix& to_shown) {
  Path path;
  path.move_to(to_shown.apply(Point{0, 0}));
  for (const Point corner : {Point{1, 0}, Point{1, 1}, Point{0, 1}, Point{0, 0}}) {
    path.line_to(to_shown.apply(corner));
  }
  return path;
}

}  // namespace

void Painter::add(Paint::Kind kind, const Rect& box, std::uint32_t region, const Brush& brush) {
  drawing_.add(
      {box.shared(state_.visible), region, state_.color_of(brush), kind, state_.is_opaque(brush)});
}

void Painter::fill_rectangle(const Rect& box) {
  // A browser draws a border as a large rectangle that is clipped to a thin one.
  add(is_thin(box.shared(state_.visible)) ? Paint::Kind::line : Paint::Kind::block, box,
      state_.clip, state_.fill);
}

void Painter::fill(const Path& path, FillRule rule) {
  const std::span<const Subpath> subpaths = path.subpaths();
  if (subpaths.empty() || !state_.shows(state_.fill)) return;
  if (std::ranges::all_of(subpaths, is_bar) && has_no_holes(subpaths, rule)) {
    for (const Subpath& subpath : subpaths) fill_rectangle(subpath.box);
    return;
  }
  const bool is_square = std::ranges::all_of(subpaths, &Subpath::is_mostly_square);
  const Rect box = path.box();
  const bool is_block =
      subpaths.size() == 1 && std::abs(subpaths[0].area) > 0.9 * box.width() * box.height();
  Paint::Kind kind = is_square ? Paint::Kind::patch : Paint::Kind::shape;
  if (is_block && !is_thin(box)) kind = Paint::Kind::block;
  add(kind, box, drawing_.regions.add(path, rule, state_.clip), state_.fill);
  if (!is_square) return;
  if (const float width = border_width(subpaths); width > 0) {
    for (const Rect& edge : {Rect{box.x0, box.y0, box.x1, box.y0 + width},
                             Rect{box.x0, box.y1 - width, box.x1, box.y1},
                             Rect{box.x0, box.y0, box.x0 + width, box.y1},
                             Rect{box.x1 - width, box.y0, box.x1, box.y1}}) {
      add(Paint::Kind::edge, edge, state_.clip, state_.fill);
    }
    return;
  }
  for (const Subpath& subpath : subpaths) {
    if (is_thin(subpath.box)) add(Paint::Kind::edge, subpath.box, Regions::unknown, state_.fill);
  }
}

void Painter::stroke_side(const Side& side, float width, bool is_alone) {
  const Rect box = side.box();
  const float half = width / 2;
  const Rect covered = box.width() > box.height()
                           ? Rect{box.x0, box.middle_y() - half, box.x1, box.middle_y() + half}
                           : Rect{box.middle_x() - half, box.y0, box.middle_x() + half, box.y1};
  Paint::Kind kind = is_alone && !state_.is_dashed ? Paint::Kind::line : Paint::Kind::edge;
  if (width > thickest_line) kind = Paint::Kind::block;
  add(kind, covered, state_.is_dashed ? Regions::unknown : state_.clip, state_.stroke);
}

void Painter::stroke(const Path& path) {
  if (!state_.shows(state_.stroke)) return;
  const Matrix& scale = state_.to_shown;
  const double unit = std::sqrt(std::abs(scale.a * scale.d - scale.b * scale.c));
  const double shown_width = std::abs(state_.line_width) * unit;
  const float width =
      shown_width > thinnest_line ? static_cast<float>(std::min(shown_width, 1e6)) : thinnest_line;
  const auto add_rest = [&](Paint::Kind kind, const Rect& box) {
    const float half = width / 2;
    add(kind, {box.x0 - half, box.y0 - half, box.x1 + half, box.y1 + half}, Regions::unknown,
        state_.stroke);
  };
  for (const Subpath& subpath : path.subpaths()) {
    // Round caps and joins reach beyond the sides, and text may stand on a thick line.
    if (width > thickest_line) add_rest(Paint::Kind::patch, subpath.box);
    if (!subpath.is_mostly_square()) {
      add_rest(Paint::Kind::curve, subpath.box);
      continue;
    }
    for (const Side& side : path.sides_of(subpath)) {
      if (side.is_square()) stroke_side(side, width, subpath.side_count == 1);
    }
  }
}

void Painter::note_boxes(const Path& path, Origin origin, Tag tag) {
  constexpr float smallest = 6.5F;  // In points.
  constexpr float largest = 22;
  constexpr std::size_t most = 1U << 12U;
  if (!state_.shows(state_.stroke) || state_.stroke.color == paper) return;
  for (const Subpath& subpath : path.subpaths()) {
    const Rect& box = subpath.box;
    if (std::max(box.width(), box.height()) > largest ||
        !state_.visible.holds(box.middle_x(), box.middle_y()) ||
        drawing_.squares.size() + drawing_.slashes.size() >= most) {
      continue;
    }
    if (subpath.side_count <= 2 && !subpath.is_mostly_square()) drawing_.slashes.push_back(box);
    if (subpath.is_rectangle() && box.width() >= smallest &&
        std::abs(box.width() - box.height()) < 0.15F * box.width()) {
      drawing_.squares.push_back(
          {box, origin, tag, static_cast<std::uint32_t>(drawing_.paints.size())});
    }
  }
}

void Painter::image(bool is_masked, double pixels) {
  Brush brush = state_.fill;
  brush.space = {};
  brush.color.reset();
  const Path outline = outline_of(state_.to_shown);
  if (outline.subpaths().empty() || !state_.shows(brush)) return;
  const Subpath& square = outline.subpaths().front();
  const std::uint32_t region = square.is_rectangle()
                                   ? state_.clip
                                   : drawing_.regions.add(outline, FillRule::nonzero, state_.clip);
  if (pixels > drawing_.largest_image.pixels) {
    drawing_.largest_image = {pixels, double{square.box.width()} * square.box.height()};
  }
  // TeX's drivers draw rules as images.
  const Paint::Kind kind = is_thin(square.box) ? Paint::Kind::strip : Paint::Kind::image;
  drawing_.add({square.box.shared(state_.visible), region, std::nullopt, kind,
                !is_masked && state_.is_opaque(brush)});
}

void Painter::shade() {
  drawing_.add({state_.visible, state_.clip, std::nullopt, Paint::Kind::patch, false});
}

void clip_to(const Path& path, FillRule rule, GraphicsState& state, Regions& regions) {
  if (path.subpaths().empty()) {
    // A rectangle of no size has no inside. With no path at all, the operator means nothing.
    if (path.has_begun()) state.visible = {0, 0, -1, -1};
    return;
  }
  state.visible = state.visible.shared(path.box());
  if (path.subpaths().size() == 1 && path.subpaths().front().is_rectangle()) return;
  state.clip = regions.add(path, rule, state.clip);
}

}  // namespace verbatim::pdf
