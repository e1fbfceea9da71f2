// Finds the tables of a document. These cases are known to come out wrong:
//  - Fractions and large brackets in cells can add rows or columns.
//  - Text close beside a table, such as a caption in the margin, can become a column of it.
//  - The panels of a chart can pass for cells, if they are ruled like a table and hold no curves.
//  - Two lines of a ruled row become two rows if each has a label and a figure.
#include "layout/tables/tables.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "layout/tables/claims.hpp"
#include "layout/tables/regions.hpp"
#include "layout/tables/structure.hpp"
#include "layout/tables/tagged.hpp"
#include "layout/tables/verdict.hpp"

namespace verbatim::layout {
namespace tables {
namespace {

// A table at the foot of a page, which the next page may go on with.
struct Unfinished {
  std::vector<Column> columns;
  std::string first_row;
};

std::string text_of(const TextRow& row) {
  std::string text;
  for (const Phrase& phrase : row.phrases) {
    for (const Token& token : phrase.tokens) text += token.text;
  }
  return text;
}

class PageSearch {
 public:
  PageSearch(Page& page, std::vector<Element>& elements, const TableThresholds& limits,
             const Unfinished& earlier)
      : page_(page),
        elements_(elements),
        limits_(limits),
        earlier_(earlier),
        claims_(page, elements) {}

  Unfinished run() {
    constexpr int right_angle = 90;
    check_tagged_tables(page_, elements_);
    std::array<std::size_t, 4> counts{};
    for (const Line& line : page_.lines) {
      if (line.style.angle % right_angle == 0) ++counts.at(line.style.angle / right_angle % 4);
    }
    // The angle of most lines first, since its tables may have headers at another.
    for (auto* most = std::ranges::max_element(counts); *most >= 2;
         most = std::ranges::max_element(counts)) {
      *most = 0;
      const int angle = static_cast<int>(most - counts.begin()) * right_angle;
      search(Canvas(page_, angle, settled_lines(), limits_));
    }
    claims_.apply();
    return std::move(unfinished_);
  }

 private:
  [[nodiscard]] std::vector<bool> settled_lines() const {
    std::vector<bool> is_settled;
    is_settled.reserve(page_.lines.size());
    for (const Line& line : page_.lines) {
      is_settled.push_back(line.is_furniture || line.artifact == Artifact::pagination ||
                           cell_around(line.element, elements_) != 0 ||
                           claims_.has(page_.words[line.first_word]));
    }
    return is_settled;
  }

  void search(const Canvas& canvas) {
    Region rows = rows_of(canvas.phrases, limits_);
    if (std::ranges::none_of(rows, &TextRow::has_gap)) return;
    top_ = rows[std::min<std::size_t>(2, rows.size() - 1)].baseline;
    bottom_ = rows[rows.size() - std::min<std::size_t>(3, rows.size())].baseline;
    const auto drop = [&](const auto& test) {
      for (TextRow& row : rows) std::erase_if(row.phrases, test);
      std::erase_if(rows, [](const TextRow& row) { return row.phrases.empty(); });
    };
    const auto is_taken = [&](const Phrase& phrase) {
      return claims_.has(*phrase.tokens.front().word);
    };
    for (const Rect& frame : find_frames(canvas.level, canvas.upright, limits_)) {
      if (consider(canvas, framed_region(canvas, frame, rows), frame)) drop(is_taken);
    }
    // Turned headers come several in a row. One turned line is the label of an axis, or a stamp.
    const auto is_turned = [](const Phrase& phrase) { return phrase.tokens.front().is_turned; };
    for (TextRow& row : rows) {
      if (std::ranges::count_if(row.phrases, is_turned) == 1) std::erase_if(row.phrases, is_turned);
    }
    drop(is_taken);
    for (const Region& part : cut_at_gutters(canvas, std::move(rows))) {
      for (Region& region : open_regions(canvas, part))
        consider(canvas, std::move(region), std::nullopt);
    }
  }

  // Whether it is at the top, and each phrase of its rows stands in one of the earlier columns.
  [[nodiscard]] bool fits_earlier(const Region& rows) const {
    const std::span<const Column> columns = earlier_.columns;
    if (columns.empty() || rows.front().baseline > top_) return false;
    std::size_t fitting = 0;
    std::size_t count = 0;
    for (const TextRow& row : rows) {
      if (!row.has_gap()) continue;
      const Column* last = nullptr;
      ++count;
      fitting += std::ranges::all_of(row.phrases, [&](const Phrase& phrase) {
        const auto column = std::ranges::upper_bound(columns, phrase.x0, {}, &Column::x1);
        if (column == columns.end() || std::exchange(last, &*column) == &*column) return false;
        return phrase.lines_up(column->x0, column->x1, limits_.head_alignment) ||
               (phrase.x0 > column->x0 && phrase.x1 < column->x1);
      });
    }
    // One short row may be a running head.
    const bool is_enough =
        count > 1 ||
        (count == 1 && rows.front().phrases.size() == columns.size() && columns.size() > 2);
    return is_enough && 3 * fitting > 2 * count;
  }

  // Returns whether the region's words were taken.
  bool consider(const Canvas& canvas, Region rows, std::optional<Rect> frame) {
    if (rows.empty()) return false;
    const bool is_continued = fits_earlier(rows);
    if (!is_continued && std::ranges::count_if(rows, &TextRow::has_gap) < (frame ? 1 : 2))
      return false;
    Grid grid(canvas, std::move(rows), frame);
    const std::string first_row = text_of(grid.rows.front());
    grid.head_size = count_head(grid, is_continued && first_row != earlier_.first_row);
    find_columns(
        grid, is_continued && grid.head_size == 0 ? earlier_.columns : std::span<const Column>());
    if (grid.columns.empty()) return false;
    add_head_cells(grid);
    span_rows(grid, add_body_cells(grid));

    const Verdict verdict = judge(grid, is_continued);
    if (verdict == Verdict::lines) claims_.add_lines(grid);
    if (verdict != Verdict::table) return verdict == Verdict::lines;
    claims_.add_table(grid);
    if (grid.box.y1 >= bottom_) {
      unfinished_ = {grid.columns,
                     is_continued && grid.head_size == 0 ? earlier_.first_row : first_row};
    }
    return true;
  }

  Page& page_;
  std::vector<Element>& elements_;
  const TableThresholds& limits_;
  const Unfinished& earlier_;
  Claims claims_;
  // The third baselines from the top and the bottom, beyond which there may be only furniture.
  float top_ = 0;
  float bottom_ = 0;
  Unfinished unfinished_;
};

}  // namespace
}  // namespace tables

void find_tables(Document& document, const Thresholds& thresholds) {
  tables::Unfinished unfinished;
  for (Page& page : document.pages) {
    unfinished = tables::PageSearch(page, document.elements, thresholds.tables, unfinished).run();
  }
}

}  // namespace verbatim::layout
