// The grid of a table. Unlike in DOCX, the formatting that its style gives to text is not applied.
#include "office/doc/table.hpp"

namespace verbatim::office::doc {
namespace {

constexpr std::int64_t nearly_nothing = 144;  // A tenth of an inch.

Range range_of(Table::Paragraphs paragraphs) {
  return {paragraphs.front().range.start, paragraphs.back().range.end};
}

}  // namespace

Table::Table(Context& context, Paragraphs from, std::int32_t depth)
    : context_(context), depth_(depth) {
  const auto is_outside = [&](const StoredParagraph& each) { return each.place.depth < depth; };
  paragraphs_ = {from.begin(), std::ranges::find_if(from, is_outside)};

  const std::vector<Row> rows = read_rows();
  const std::vector<std::int64_t> columns = columns_of(rows);
  for (const Row& row : rows) plan_row(row, columns);
  plan_.judge(has_stated_header_);
}

// What a damaged table leaves open at its end is a cell and a row all the same.
std::vector<Table::Row> Table::read_rows() {
  std::vector<Row> rows;
  std::vector<Paragraphs> cells;
  std::size_t first = 0;
  const auto end_cell = [&](std::size_t end) {
    if (first < end) cells.push_back(paragraphs_.subspan(first, end - first));
    first = end;
  };
  for (std::size_t index = 0; index < paragraphs_.size(); ++index) {
    const StoredParagraph& paragraph = paragraphs_[index];
    if (paragraph.place.depth != depth_) continue;
    if (paragraph.place.ends_row) {
      end_cell(paragraph.has_text ? index + 1 : index);
      end_row(std::exchange(cells, {}), &paragraph, rows);
      first = index + 1;
    } else if (paragraph.place.ends_cell) {
      end_cell(index + 1);
    }
  }
  end_cell(paragraphs_.size());
  end_row(cells, nullptr, rows);
  return rows;
}

void Table::end_row(const std::vector<Paragraphs>& cells, const StoredParagraph* mark,
                    std::vector<Row>& rows) {
  constexpr std::int32_t unknown_width = 1440;
  if (cells.empty()) return;
  RowFormat format;
  if (mark != nullptr) {
    Sprms sprms;
    context_.text.first_run({mark->mark(), mark->range.end}, sprms);
    if (context_.styles.format_of_run(sprms, {}).is_deleted) return;
    context_.text.read_paragraph(mark->mark(), sprms);
    format = RowFormat(sprms, context_.file.is_old());
  }
  format.cells.resize(cells.size(), {unknown_width});
  is_floating_ |= format.is_floating;
  has_stated_header_ |= format.is_header;

  Row row{format.is_header || (rows.empty() && format.has_first_row_style)};
  std::int64_t edge = format.left;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const RowFormat::Cell& cell = format.cells[index];
    const std::int64_t left = std::exchange(edge, edge + std::max(cell.width, 1));
    if (cell.across == Merge::continues && index > 0) {
      row.cells.back().right = edge;
      leave_out(cells[index]);
    } else {
      const Paint fill = format.has_other_shading ? varied_paint : cell.fill;
      row.cells.push_back({cells[index], fill, cell.down, left, edge});
    }
  }
  rows.push_back(std::move(row));
}

// The left edges of the columns. Edges that nearly meet are one, unless one row has both.
std::vector<std::int64_t> Table::columns_of(const std::vector<Row>& rows) {
  // Each edge, and how far the one before it in its row is.
  std::vector<std::pair<std::int64_t, std::int64_t>> edges;
  for (const Row& row : rows) {
    std::int64_t before = row.cells.front().left - nearly_nothing;
    for (const Cell& cell : row.cells) {
      edges.emplace_back(cell.left, std::min(cell.left - before, nearly_nothing));
      before = cell.left;
    }
  }
  std::ranges::sort(edges);
  std::vector<std::int64_t> columns;
  for (const auto& [edge, distance] : edges) {
    if (columns.empty() || edge - columns.back() >= distance) columns.push_back(edge);
  }
  return columns;
}

void Table::plan_row(const Row& row, const std::vector<std::int64_t>& columns) {
  const auto column_at = [&](std::int64_t position) -> std::int64_t {
    return std::ranges::upper_bound(columns, position) - columns.begin() - 1;
  };
  const auto above = std::exchange(merging_, {});
  for (const Cell& cell : row.cells) {
    const std::int64_t column = column_at(cell.left);
    if (cell.down == Merge::continues && above.contains(column)) {
      merging_[column] = above.at(column);
      ++plan_.cells()[above.at(column)].row_span;
      leave_out(cell.paragraphs);
      continue;
    }
    const std::int64_t end = &cell != &row.cells.back()
                                 ? column_at(cell.right)
                                 : std::max(column_at(cell.right - nearly_nothing), column) + 1;
    if (cell.down != Merge::none) merging_[column] = cells_.size();
    plan_.add({context_.span_of(range_of(cell.paragraphs)), std::ssize(row_spans_), column,
               end - column, 1, row.is_header},
              content_of(cell.paragraphs));
    cells_.push_back(cell);
  }
  row_spans_.push_back(context_.span_of(
      {range_of(row.cells.front().paragraphs).start, range_of(row.cells.back().paragraphs).end}));
}

void Table::leave_out(Paragraphs covered) {
  if (std::ranges::none_of(covered, &StoredParagraph::has_text)) return;
  context_.flow.warn_once("hidden-text",
                          "the text of a cell that a merged one covers is left out, first here",
                          context_.span_of(range_of(covered)));
}

CellContent Table::content_of(Paragraphs cell) const {
  constexpr std::string_view any_text = "x";
  CellContent content;
  for (const StoredParagraph& paragraph : cell) {
    content.start_paragraph();
    if (paragraph.place.depth > depth_) content.add_table();
    if (paragraph.has_text) content.add_text(any_text);
    if (paragraph.has_object) content.add_object();
  }
  return content;
}

}  // namespace verbatim::office::doc
