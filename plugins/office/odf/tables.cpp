// The part of StoryWriter that writes the tables of documents and slides.
#include "office/odf/chart_data.hpp"
#include "office/odf/names.hpp"
#include "office/odf/story.hpp"

namespace verbatim::office::odf {
namespace {

// How many more times to write a row or cell. One without text only takes room.
std::int32_t repeats_of(Flow& flow, Element element, std::string_view attribute) {
  constexpr std::int32_t most = 64;
  const std::int32_t count = count_in(element, attribute);
  if (count == 1 || !element.descendant(names["text:p"])) return 0;
  if (count <= most) return count - 1;
  warn_of_repeats(flow, element);
  return 0;
}

CellContent content_of(Element cell) {
  CellContent content;
  for (Element::Range rest = cell.descendants(); !rest.empty();) {
    const Element node = rest.take();
    const Name name = node.name();
    if (name == Name::text || name == Name::cdata) content.add_text(node.text());
    if (name == names["text:p"] || name == names["text:h"]) content.start_paragraph();
    if (name == names["table:table"]) content.add_table();
    if (is_shape(node)) content.add_object();
    if (name == names["table:table"] || name == names["text:note"] ||
        name == names["office:annotation"] || is_shape(node)) {
      rest.skip(node);
    }
  }
  return content;
}

class Planner {
 public:
  explicit Planner(Element table) {
    std::uint64_t headers_end = 0;
    const bool starts_with_header = table.flag("table:use-first-row-styles") == true;
    for (Element::Range rest = table.descendants(); !rest.empty();) {
      const Element node = rest.take();
      has_default_styles |= node.attribute_span("table:default-cell-style-name").has_value();
      if (node.name() == names["table:table-header-rows"]) headers_end = node.span().end;
      if (node.name() == names["table:table-row"]) {
        add_row(node, node.span().start < headers_end || (rows_ == 0 && starts_with_header));
      }
      if (node.name() == names["table:table-row"] || node.name() == names["table:table"]) {
        rest.skip(node);
      }
    }
    has_header_rows = headers_end != 0;
  }

  TablePlan plan;
  bool has_header_rows = false;
  bool has_repeats = false;
  bool has_default_styles = false;

 private:
  void add_row(Element row, bool is_header) {
    has_repeats |= count_in(row, "table:number-rows-repeated") > 1;
    std::int64_t column = 0;
    for (const Element cell : row.children()) {
      const std::int32_t count = count_in(cell, "table:number-columns-repeated");
      if (cell.name() == names["table:table-cell"]) {
        has_repeats |= count > 1;
        plan.add({cell.span(), rows_, column, count_in(cell, "table:number-columns-spanned"),
                  count_in(cell, "table:number-rows-spanned"), is_header},
                 content_of(cell));
      } else if (cell.name() != names["table:covered-table-cell"]) {
        continue;
      }
      column += count;
    }
    ++rows_;
  }

  std::int64_t rows_ = 0;
};

}  // namespace

void warn_of_repeats(Flow& flow, Element repeated) {
  flow.warn_once("repeats-left-out",
                 "a cell or row that is repeated very many times is given once, first here",
                 repeated.span());
}

void StoryWriter::visit_in_table(Element node) {
  if (scopes_.back().is_on_one_line) return visit_in_drawing(node);
  switch (node.name()) {
    case names["table:table"]:
      if (!scopes_.back().is_in_chart) return start_table(node);
      return write_chart_data(flow_, node, options_.gives_chart_data);
    case names["table:table-row"]:
      return start_row(node, repeats_of(flow_, node, "table:number-rows-repeated"));
    case names["table:covered-table-cell"]:
      return;
    case names["table:table-cell"]:
      return start_cell(node, repeats_of(flow_, node, "table:number-columns-repeated"));
    default:
      return visit_in_drawing(node);
  }
}

void StoryWriter::start_table(Element table) {
  asides_.note_master_page(style_of(table, "table"));
  flow_.settle();
  Planner planner(table);
  // A plan knows a repeated cell only once, so it cannot judge such a table.
  if (!planner.has_repeats) planner.plan.judge(planner.has_header_rows);
  tables_.push_back(std::move(planner.plan));
  Scope& scope = enter_in_table(table, Block::table);
  scope.ends_table = true;
  scope.counter = nullptr;
  scope.level = -1;
  scope.item = {};
  if (planner.has_default_styles || table.attribute_span("table:template-name")) {
    scope.footing.fill = varied_paint;
  }
}

// A table that only lays out the page makes no blocks.
StoryWriter::Scope& StoryWriter::enter_in_table(Element element, Block block) {
  Scope& scope = tables_.back().is_layout() ? enter(element) : enter_block(element, block);
  lay_fill(element, scope);
  return scope;
}

void StoryWriter::start_row(Element row, std::int32_t repeats) {
  if (tables_.empty()) return visit_in_drawing(row);
  enter_in_table(row, Block::row).repeats = repeats;
}

void StoryWriter::start_cell(Element cell, std::int32_t repeats) {
  const TableCell* planned = tables_.empty() ? nullptr : tables_.back().find(cell.span().start);
  if (planned == nullptr) return visit_in_drawing(cell);
  TableCell placed = *planned;
  placed.column += repeats_of(flow_, cell, "table:number-columns-repeated") - repeats;
  if (!tables_.back().is_layout()) flow_.open_cell(placed);
  Scope& scope = enter(cell);
  scope.closes_block = !tables_.back().is_layout();
  scope.ends_lists = true;
  scope.repeats = repeats;
  lay_fill(cell, scope);
}

}  // namespace verbatim::office::odf
