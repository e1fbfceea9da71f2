// The order of a spreadsheet's text: for each sheet its cells, drawings, comments and print
// headers.
#include "office/odf/document.hpp"
#include "office/odf/names.hpp"
#include "office/sheet/grid.hpp"

namespace verbatim::office::odf {
namespace {

// A program that does not save what a cell shows still saves its value, in one of these.
constexpr auto value_attributes =
    std::to_array<std::string_view>({"office:value", "office:date-value", "office:time-value",
                                     "office:boolean-value", "office:string-value"});

std::optional<std::string_view> value_attribute_of(Element cell) {
  const auto found = std::ranges::find_if(value_attributes, [&](std::string_view name) {
    return cell.attribute_span(name).has_value();
  });
  return found != value_attributes.end() ? std::optional(*found) : std::nullopt;
}

bool is_text(Element cell) {
  return cell.attribute("office:value-type").value_or("string") == "string";
}

std::int32_t moved(std::int32_t index, std::int32_t by) {
  return static_cast<std::int32_t>(std::min<std::int64_t>(std::int64_t{index} + by, INT32_MAX - 1));
}

// Finds what the cells of a sheet hold. Rows and cells that are repeated and empty cost nothing.
class Survey {
 public:
  // `spare_repeats` is how many more cells the whole document may make by repeating.
  Survey(Flow& flow, Element table, std::int64_t& spare_repeats)
      : flow_(flow), spare_repeats_(spare_repeats) {
    for (Element::Range rest = table.descendants(); !rest.empty();) {
      const Element node = rest.take();
      if (node.name() == names["table:table-row"]) add_row(node);
      if (is_shape(node)) shapes.push_back(node);
      if (node.name() == names["table:table-row"] || is_shape(node)) rest.skip(node);
    }
  }

  std::vector<SheetCell> cells;
  std::vector<SheetCell> comments;
  std::vector<Element> shapes;

 private:
  void add_row(Element row) {
    const std::size_t first = cells.size();
    CellAddress at{row_, 0};
    for (const Element cell : row.children()) {
      if (cell.name() != names["table:table-cell"] &&
          cell.name() != names["table:covered-table-cell"]) {
        continue;
      }
      const std::int32_t count = count_in(cell, "table:number-columns-repeated");
      add_cell(cell, at, count);
      at.column = moved(at.column, count);
    }
    const std::size_t end = cells.size();
    const std::int32_t count = count_in(row, "table:number-rows-repeated");
    const std::int32_t given = end == first ? 1 : allowed(row, count, std::ssize(cells) - first);
    for (std::int32_t copy = 1; copy < given; ++copy) {
      for (std::size_t index = first; index < end; ++index) {
        cells.push_back(cells[index]);
        cells.back().address.row = moved(row_, copy);
      }
    }
    row_ = moved(row_, count);
  }

  void add_cell(Element cell, CellAddress at, std::int32_t count) {
    bool has_paragraph = false;
    for (const Element child : cell.children()) {
      if (child.name() == names["text:p"] || child.name() == names["text:h"] ||
          child.name() == names["text:list"]) {
        has_paragraph |= !child.children().empty();
      } else if (child.name() == names["office:annotation"]) {
        comments.push_back({at, child});
      } else if (is_shape(child)) {
        shapes.push_back(child);
      }
    }
    if (cell.name() != names["table:table-cell"]) return;
    if (!has_paragraph && (cell.child(names["text:p"]) || !value_attribute_of(cell))) {
      if (!cell.child(names["text:p"]) && cell.attribute_span("table:formula")) {
        warn_of_formula_without_value(flow_, cell);
      }
      return;
    }
    for (std::int32_t copy = 0, given = allowed(cell, count, 1); copy < given; ++copy) {
      cells.push_back({{at.row, moved(at.column, copy)},
                       cell,
                       count_in(cell, "table:number-rows-spanned"),
                       count_in(cell, "table:number-columns-spanned")});
    }
  }

  // How many times to give something of `size` cells that stands `count` times.
  std::int32_t allowed(Element repeated, std::int32_t count, std::int64_t size) {
    constexpr std::int64_t most_at_once = 20'000;
    const std::int64_t more = (count - 1) * size;
    if (more > std::min(most_at_once, spare_repeats_)) {
      warn_of_repeats(flow_, repeated);
      return 1;
    }
    spare_repeats_ -= more;
    flow_.spend((count - 1) * repeated.markup().size() / 8);
    return count;
  }

  Flow& flow_;
  std::int64_t& spare_repeats_;
  std::int32_t row_ = 0;
};

class Spreadsheet {
 public:
  explicit Spreadsheet(Document& document) : document_(document), flow_(document.flow) {}

  void write_sheet(Element table) {
    const Sheet sheet(flow_, table, "table:name");
    Survey survey(flow_, table, spare_repeats_);
    sheet.write_table(survey.cells, &is_text, [&](const SheetCell& cell) { write(cell.element); });
    sheet.place("drawing");
    for (const Element shape : survey.shapes) writer_.write_one(shape);
    writer_.write({});
    for (const SheetCell& comment : survey.comments) {
      sheet.place(comment.address, "comment");
      flow_.open_comment(comment.element.span(), author_of(comment.element));
      writer_.write(comment.element);
      flow_.close();
    }
    write_print_texts(sheet, writer_.styles().named_by(table, "table:style-name", "table"));
  }

 private:
  void write(Element cell) {
    Look look;
    writer_.styles().named_by(cell, "table:style-name", "table-cell").apply_to(look);
    const auto value = cell.child(names["text:p"]) ? std::nullopt : value_attribute_of(cell);
    if (value) return flow_.attribute(cell, *value);
    for (const Element child : cell.children()) {
      if (!is_shape(child)) writer_.write_on_one_line(child, look);
    }
  }

  // A section that numbers the pages is left out.
  void write_print_texts(const Sheet& sheet, const Style& style) {
    flow_.set_main(false);
    for (const auto& [story, kind] :
         running_texts_of(document_.take_master_page(style.master_page))) {
      sheet.place(kind);
      for (const Element section : story.children()) {
        if (!section.descendant(names["text:page-number"])) master_writer_.write_one(section);
      }
    }
  }

  Document& document_;
  Flow& flow_;
  StoryWriter writer_ = document_.writer_of_content({.gives_chart_data = false});
  StoryWriter master_writer_ = document_.writer_of_masters({.gives_fields = false});
  std::int64_t spare_repeats_ = 2'000'000;
};

}  // namespace

void write_spreadsheet(Document& document, Element body) {
  Spreadsheet spreadsheet(document);
  for (const Element table : body.children_named(names["table:table"])) {
    spreadsheet.write_sheet(table);
  }
}

}  // namespace verbatim::office::odf
