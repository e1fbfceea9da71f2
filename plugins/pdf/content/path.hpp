// Of all that a page paints, only the straight thin lines matter: they may rule a table.
#pragma once

#include <optional>
#include <vector>

#include "pdf/content/drawing.hpp"

namespace verbatim::pdf {

// Its points are on the page as it is shown.
class Path {
 public:
  void move_to(Point point) {
    end_outline();
    start_ = current_ = point;
    outline_ = Rect::between(point, point);
  }
  void line_to(Point point) {
    add(sides_, Rect::between(current_, point));
    curve_to(point);
  }
  void curve_to(Point point) {
    current_ = point;
    if (outline_) outline_ = outline_->joined(Rect::between(point, point));
  }
  void close() { line_to(start_); }

  // A stroke shows each side. A fill is a line only if its whole outline is thin.
  void paint(bool is_stroked, Drawing& drawing) {
    end_outline();
    for (const Rect& rule : is_stroked ? sides_ : outlines_) add(drawing.rules, rule);
    drawing.has_graphics = true;
    discard();
  }
  void discard() {
    sides_.clear();
    outlines_.clear();
    outline_.reset();
  }

 private:
  static void add(std::vector<Rect>& rules, const Rect& rect) {
    constexpr std::size_t most_rules = 20'000;
    constexpr float thickest = 2.5F;
    const float length = rect.width() + rect.height();
    if ((rect.width() <= thickest || rect.height() <= thickest) && length > 2 * thickest &&
        length < 1e6F && rules.size() < most_rules) {
      rules.push_back(rect);
    }
  }

  void end_outline() {
    if (outline_) add(outlines_, *outline_);
  }

  Point start_;
  Point current_;
  std::optional<Rect> outline_;
  std::vector<Rect> sides_;
  std::vector<Rect> outlines_;
};

}  // namespace verbatim::pdf
