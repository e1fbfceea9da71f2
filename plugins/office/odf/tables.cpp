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

}  // namespace

void warn_of_repeats(Flow& flow, Element repeated) {
  flow.warn_once("repeats-left-out",
                 "a cell or row that is repeated very many times is given once, first here",
                 repeated.span());
}

void StoryWriter::visit_in_table(Element node) {
  if (scopes_.back().is_on_one_line) return visit_in_drawing(node);
  switch (node.name()) {
    case names["table:table"]: {
      if (scopes_.back().is_in_chart)
        return write_chart_data(flow_, node, options_.gives_chart_data);
      asides_.note_master_page(style_of(node, "table"));
      Scope& scope = enter_block(node, Block::table);
      scope.is_in_table = true;
      scope.is_header = false;
      scope.starts_with_header = node.flag("table:use-first-row-styles") == true;
      scope.counter = nullptr;
      scope.level = -1;
      return;
    }
    case names["table:table-header-rows"]:
      scopes_.back().starts_with_header = false;
      enter(node).is_header = true;
      return;
    case names["table:table-row"]:
      return start_row(node, repeats_of(flow_, node, "table:number-rows-repeated"));
    case names["table:covered-table-cell"]:
      scopes_.back().column += count_in(node, "table:number-columns-repeated");
      return;
    case names["table:table-cell"]: {
      const std::int32_t repeats = repeats_of(flow_, node, "table:number-columns-repeated");
      start_cell(node, repeats);
      if (repeats == 0)
        scopes_.end()[-2].column += count_in(node, "table:number-columns-repeated") - 1;
      return;
    }
    default:
      return visit_in_drawing(node);
  }
}

void StoryWriter::start_row(Element row, std::int32_t repeats) {
  const bool is_styled_header = std::exchange(scopes_.back().starts_with_header, false);
  Scope& scope = enter_block(row, Block::row);
  scope.is_header |= is_styled_header;
  scope.column = 0;
  scope.repeats = repeats;
}

void StoryWriter::start_cell(Element cell, std::int32_t repeats) {
  Scope& row = scopes_.back();
  enter_block(cell, Block::cell,
              {{"header", row.is_header},
               {"gridColumn", row.column++},
               {"rowSpan", count_in(cell, "table:number-rows-spanned")},
               {"colSpan", count_in(cell, "table:number-columns-spanned")}})
      .repeats = repeats;
}

}  // namespace verbatim::office::odf
