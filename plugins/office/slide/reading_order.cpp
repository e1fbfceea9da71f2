// The XY-cut: a region is cut into rows along the gaps that cross it, or else into columns, and
// each piece is cut again. A group is one box for as long as that allows a cut. Where boxes overlap
// and allow none, the topmost is read, and the rest is tried again.
//
// A grid has gaps both ways. It is read by rows, as a table is, unless its boxes are stacked as
// headings over their text or figures over their labels are.
#include "office/slide/reading_order.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace verbatim::office::slide {
namespace {

// Text keeps this far from the edges of its box, so boxes that overlap there are still apart.
constexpr double inset = 9;
// What is placed by hand is off by up to this many points.
constexpr double slack = 6;
// Two lengths are alike up to this ratio.
constexpr double like_ratio = 1.5;
// Far more cuts than a real slide needs. It keeps the time near linear.
constexpr int deepest_cut = 32;

using Region = std::vector<const Item*>;
using Regions = std::vector<Region>;

bool are_alike(double a, double b) { return std::max(a, b) <= like_ratio * std::min(a, b); }

Box box_of(const Region& region) {
  Box box = region.front()->box;
  for (const Item* item : region) box = box.with(item->box);
  return box;
}

Region joined(std::span<const Region> regions) {
  Region all;
  for (const Region& region : regions) all.insert(all.end(), region.begin(), region.end());
  return all;
}

Regions cut(Region region, Interval Box::*axis) {
  const auto inner = [&](const Item* item) {
    const Interval whole = item->box.*axis;
    const double margin = std::min(inset, whole.length() / 4);
    return Interval{whole.start + margin, whole.end - margin};
  };
  std::ranges::sort(region, {},
                    [&](const Item* item) { return std::pair(inner(item).start, item); });
  Regions pieces;
  double reach = 0;
  for (const Item* item : region) {
    if (pieces.empty() || inner(item).start > reach) {
      pieces.emplace_back();
      reach = inner(item).end;
    }
    pieces.back().push_back(item);
    reach = std::max(reach, inner(item).end);
  }
  return pieces;
}

Regions rows_of(Region region) { return cut(std::move(region), &Box::y); }
Regions columns_of(Region region) { return cut(std::move(region), &Box::x); }

// Whether two neighbours are cut at the same places, and at one or more.
bool line_up(std::span<const Region> pair, Interval Box::*axis) {
  const std::size_t count = cut(joined(pair), axis).size();
  return count > 1 && cut(pair[0], axis).size() == count && cut(pair[1], axis).size() == count;
}

double gap_between(std::span<const Region> pair, Interval Box::*axis) {
  return std::max((box_of(pair[1]).*axis).start - (box_of(pair[0]).*axis).end, 0.0);
}

// Whether some rows are all figures, and those next to them have none.
bool has_figures_between_words(std::span<const Region> rows) {
  bool has_figures = false;
  bool follows_figures = false;
  for (const Region& row : rows) {
    const auto figures = std::ranges::count_if(row, &Item::is_figure);
    if (figures > 0 && (figures < std::ssize(row) || follows_figures)) return false;
    follows_figures = figures > 0;
    has_figures |= follows_figures;
  }
  return has_figures;
}

// Whether each box of a grid goes on from the one above it.
bool is_stacked(std::span<const Region> rows) {
  const Regions columns = columns_of(joined(rows));
  const auto is_like_first = [&](const Region& column) {
    return are_alike(box_of(column).x.length(), box_of(columns.front()).x.length());
  };
  if (columns.size() < 2) return false;
  if (has_figures_between_words(rows)) return true;
  if (!std::ranges::all_of(columns, is_like_first)) return false;
  const auto have_like_heights = [](const Region& upper, const Region& lower) {
    return are_alike(box_of(upper).y.length(), box_of(lower).y.length());
  };
  if (std::ranges::adjacent_find(rows, have_like_heights) == rows.end()) return true;
  // Like boxes in more rows, or in only two columns, may as well be labels beside their values.
  return rows.size() == 2 && columns.size() > 2 &&
         2 * gap_between(rows, &Box::y) < gap_between(columns, &Box::x);
}

// Whether the row after `last` has the same columns, and is about as near as that after `first`.
bool extends_grid(std::span<const Region> rows, std::size_t first, std::size_t last) {
  const auto gap_after = [&](std::size_t row) { return gap_between(rows.subspan(row), &Box::y); };
  return last + 1 < rows.size() && gap_after(last) <= like_ratio * gap_after(first) + slack &&
         line_up(rows.subspan(last, 2), &Box::x);
}

// The rows of a grid that is stacked give way to its columns.
Regions with_stacks_as_columns(std::span<const Region> rows) {
  Regions pieces;
  for (std::size_t first = 0, last = 0; first < rows.size(); first = ++last) {
    while (extends_grid(rows, first, last)) ++last;
    const std::span<const Region> grid = rows.subspan(first, last + 1 - first);
    if (grid.size() > 1 && is_stacked(grid)) {
      std::ranges::move(columns_of(joined(grid)), std::back_inserter(pieces));
    } else {
      pieces.insert(pieces.end(), grid.begin(), grid.end());
    }
  }
  return pieces;
}

// Columns that share their rows are one grid, as labels and values beside a picture are.
Regions with_grids_whole(std::span<const Region> columns) {
  Regions pieces;
  for (std::size_t first = 0, last = 0; first < columns.size(); first = ++last) {
    while (last + 1 < columns.size() && line_up(columns.subspan(last, 2), &Box::y)) ++last;
    pieces.push_back(joined(columns.subspan(first, last + 1 - first)));
  }
  return pieces;
}

Regions topmost_and_rest(Region region) {
  const double top = box_of(region).y.start;
  const auto first = std::ranges::min_element(region, {}, [&](const Item* item) {
    return std::pair(item->box.y.start > top + slack, item->box.x.start);
  });
  const Region topmost{*first};
  region.erase(first);
  return {topmost, region};
}

class Cutter {
 public:
  explicit Cutter(std::span<const Item> items) : items_(items) {}

  [[nodiscard]] std::vector<std::size_t> order() const {
    std::vector<std::size_t> order;
    std::vector<std::pair<Region, int>> waiting;  // With their depths. The next is last.
    add_members(0, items_.size(), waiting.emplace_back().first);
    while (!waiting.empty()) {
      const auto [region, depth] = std::move(waiting.back());
      waiting.pop_back();
      if (depth == deepest_cut || (region.size() < 2 && !has_group(region))) {
        append_by_top(region, order);
        continue;
      }
      for (Regions pieces = divide(region); !pieces.empty(); pieces.pop_back()) {
        waiting.emplace_back(std::move(pieces.back()), depth + 1);
      }
    }
    return order;
  }

 private:
  [[nodiscard]] std::size_t position_of(const Item* item) const { return item - items_.data(); }
  [[nodiscard]] bool is_group(const Item* item) const {
    return item->after > position_of(item) + 1;
  }
  [[nodiscard]] bool has_group(const Region& region) const {
    return std::ranges::any_of(region, [&](const Item* item) { return is_group(item); });
  }

  void add_members(std::size_t first, std::size_t after, Region& region) const {
    for (std::size_t at = first; at < after; at = items_[at].after) region.push_back(&items_[at]);
  }

  [[nodiscard]] Regions divide(const Region& region) const {
    if (const Regions rows = rows_of(region); rows.size() > 1) return with_stacks_as_columns(rows);
    if (const Regions columns = columns_of(region); columns.size() > 1) {
      return with_grids_whole(columns);
    }
    if (!has_group(region)) return topmost_and_rest(region);
    Region ungrouped;
    for (const Item* item : region) {
      add_members(position_of(item) + (is_group(item) ? 1 : 0), item->after, ungrouped);
    }
    return {ungrouped};
  }

  void append_by_top(const Region& region, std::vector<std::size_t>& order) const {
    const std::size_t before = order.size();
    for (const Item* item : region) {
      for (std::size_t at = position_of(item); at < item->after; ++at) {
        if (!is_group(&items_[at])) order.push_back(at);
      }
    }
    std::ranges::sort(std::span(order).subspan(before), {}, [&](std::size_t at) {
      return std::tuple(items_[at].box.y.start, items_[at].box.x.start, at);
    });
  }

  std::span<const Item> items_;
};

}  // namespace

std::vector<std::size_t> reading_order(std::span<const Item> items) {
  return Cutter(items).order();
}

}  // namespace verbatim::office::slide
