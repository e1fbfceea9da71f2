#include "data/csv/tables.hpp"

#include <algorithm>
#include <utility>

#include "markup/span.hpp"

namespace verbatim::csv {
namespace {

constexpr std::size_t rows_in_sample = 60;
constexpr std::size_t most_later_titles = 4;

// The first rows of a table. They end at an empty row, once `least` of them have had several cells.
std::vector<Row> sample_of(RowReader rows, std::size_t least, std::size_t most_titles) {
  std::vector<Row> sample;
  std::size_t full_rows = 0;
  for (Row row; sample.size() < rows_in_sample && rows.read(row);) {
    if (full_rows >= least && row.follows_gap) break;
    if (!is_single_line(rows.text(), row)) ++full_rows;
    if (full_rows == 0 && sample.size() == most_titles) break;
    sample.push_back(row);
  }
  return sample;
}

bool have_same_text(std::string_view text, const Cell& a, const Cell& b) {
  return markup::slice(text, a.span) == markup::slice(text, b.span);
}

}  // namespace

bool TableReader::next_table() {
  if (is_at_start_) {
    is_at_start_ = false;
    const std::vector<Row> sample = sample_of(rows_, 2, rows_in_sample);
    if (!sample.empty()) next_ = {head_of(rows_.text(), sample), false};
  }
  if (!next_) return false;
  head_ = std::move(next_->head);
  starts_in_doubt_ = next_->is_in_doubt;
  next_.reset();
  rows_read_ = 0;
  return true;
}

bool TableReader::read(Row& row) {
  const RowReader before = rows_;
  if (!rows_.read(row)) return false;
  const std::size_t head_rows = head_.titles + (head_.groups ? 2 : 1);
  if (rows_read_++ < head_rows || !row.follows_gap || continues_table(row)) return true;
  next_ = table_at(before);
  if (next_) rows_ = before;
  return !next_;
}

// The quick test: it has a number where the table has numbers.
bool TableReader::continues_table(const Row& row) const {
  return std::ranges::any_of(row.cells, [&](const Cell& cell) {
    return head_.content_in(cell.column) == Content::number &&
           content_of(markup::slice(rows_.text(), cell.span)) == Content::number;
  });
}

std::optional<TableReader::Next> TableReader::table_at(const RowReader& rows) const {
  const std::string_view text = rows.text();
  const std::vector<Row> sample = sample_of(rows, 1, most_later_titles);
  if (sample.size() < 2) return std::nullopt;
  Head head = head_of(text, sample);
  const bool has_body = head.titles + (head.groups ? 2 : 1) < sample.size();
  if (!head.header || head.header->cells.size() < 2 || !has_body) return std::nullopt;

  const Row& names = *head.header;
  const std::size_t width = head_.header ? head_.header->width : head_.usual_width;
  const bool has_other_width = names.width != width && names.width != head_.usual_width &&
                               names.width == head.usual_width && sample.size() > head.titles + 2;
  const bool is_wider =
      names.reach() > (head_.header ? head_.header->reach() : head_.columns.size()) &&
      names.reach() > head_.columns.size();
  const bool repeats_name =
      head_.header && have_same_text(text, names.cells.front(), head_.header->cells.front());
  const auto breaks_column = [&](const Cell& cell) {
    const Content own = content_of(markup::slice(text, cell.span));
    const Content above = head_.content_in(cell.column);
    return own == Content::words ? is_figure(above)
                                 : is_figure(own) && above != Content::none && own != above;
  };
  const auto breaks = std::ranges::count_if(names.cells, breaks_column);
  if (has_other_width || is_wider) return Next{std::move(head), false};
  if (breaks == 0 && head.names_above_figures == 0) return std::nullopt;

  // One word among figures, or the same word several times, may be a value such as "closed".
  const bool has_names = std::ranges::adjacent_find(names.cells, [&](const Cell& a, const Cell& b) {
                           return have_same_text(text, a, b);
                         }) == names.cells.end();
  const bool is_sure =
      !head_.header || repeats_name ||
      (has_names && (breaks > 1 || head.names_above_figures > 1 || head.titles > 0));
  if (!is_sure) {
    head.groups.reset();
    head.header.reset();
  }
  return Next{std::move(head), !is_sure};
}

}  // namespace verbatim::csv
