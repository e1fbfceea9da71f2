#include "office/odf/chart_data.hpp"

#include <charconv>
#include <map>
#include <unordered_map>

#include "markup/ascii.hpp"
#include "office/odf/data_style.hpp"
#include "office/odf/names.hpp"
#include "office/odf/story.hpp"
#include "office/sheet/number_format.hpp"

namespace verbatim::office::odf {
namespace {

// Each counts from 0.
struct DataCell {
  std::int64_t column = 0;
  std::int64_t row = 0;
};

// The cell of an address such as "local-table.$B$2".
DataCell data_cell_at(std::string_view address) {
  constexpr std::int64_t most_columns = INT32_MAX;
  DataCell cell;
  for (std::size_t at = address.rfind('.') + 1; at < address.size(); ++at) {
    if (markup::is_digit(address[at])) {
      std::from_chars(address.data() + at, address.data() + address.size(), cell.row);
      break;
    }
    if (!markup::is_alpha(address[at])) continue;
    cell.column =
        std::min(cell.column * 26 + markup::to_lower(address[at]) - 'a' + 1, most_columns);
  }
  return {cell.column - 1, cell.row - 1};
}

// What the addresses of its cells start with.
std::string prefix_of(Element table) { return table.attribute("table:name").value_or("") + '.'; }

// Whether the chart is drawn from this table itself.
bool is_own_data(Element table) {
  const Element series = table.root().descendant(names["chart:series"]);
  return series.attribute("chart:values-cell-range-address")
      .value_or("")
      .starts_with(prefix_of(table));
}

// The number formats of the columns or the rows of a chart's table.
class DataFormats {
 public:
  DataFormats(Element root, Element table) : table_prefix_(prefix_of(table)) {
    for (const Element style : root.child(names["office:automatic-styles"]).children()) {
      styles_.emplace(style.attribute("style:name").value_or(""), style);
    }
    for (const Element series : root.descendants_named(names["chart:series"])) {
      note(series.attribute("chart:values-cell-range-address").value_or(""), series);
    }
    for (const Element axis : root.descendants_named(names["chart:axis"])) {
      note(axis.child(names["chart:categories"]).attribute("table:cell-range-address").value_or(""),
           axis);
    }
  }

  [[nodiscard]] const NumberFormat& of(DataCell cell) const {
    if (cell.row > 0 && of_columns_.contains(cell.column)) return *of_columns_.at(cell.column);
    if (cell.column > 0 && of_rows_.contains(cell.row)) return *of_rows_.at(cell.row);
    return general_;
  }

 private:
  // A range in another table, of which this one is a copy, does not say where the copy lies.
  void note(std::string_view range, Element owner) {
    if (!range.starts_with(table_prefix_)) return;
    const Element style = styles_[owner.attribute("chart:style-name").value_or("")];
    const std::optional<std::string> name = style.attribute("style:data-style-name");
    if (!name) return;
    if (!formats_.contains(*name)) {
      formats_.emplace(*name, format_code_of(styles_[*name], [&](const std::string& other) {
        return styles_[other];
      }));
    }
    const DataCell first = data_cell_at(range.substr(0, range.find(':')));
    if (first.column == data_cell_at(range).column) {
      of_columns_[first.column] = &formats_.at(*name);
    } else {
      of_rows_[first.row] = &formats_.at(*name);
    }
  }

  std::string table_prefix_;
  std::unordered_map<std::string, Element> styles_;
  std::unordered_map<std::string, NumberFormat> formats_;
  std::map<std::int64_t, const NumberFormat*> of_columns_;
  std::map<std::int64_t, const NumberFormat*> of_rows_;
  NumberFormat general_{"General"};
};

class DataTable {
 public:
  DataTable(Flow& flow, Element table) : flow_(flow), formats_(table.root(), table) {
    const Element null_date = table.root().descendant(names["table:null-date"]);
    if (null_date.attribute("table:date-value").value_or("").starts_with("1904")) {
      epoch_ = Epoch::of_1904;
    }
  }

  void write_row(Element row, bool is_header) {
    flow_.open(Block::row, row.span());
    next_.column = 0;
    for (const Element cell : row.children_named(names["table:table-cell"])) {
      const std::int32_t count = count_in(cell, "table:number-columns-repeated");
      if (!cell.children().empty() || cell.attribute("office:value") || count == 1) {
        flow_.spend(cell.markup().size() * (count - 1));
        for (std::int32_t left = count; left > 0; --left) write_cell(cell, is_header);
      } else {
        next_.column += count;
      }
    }
    flow_.close();
    ++next_.row;
  }

 private:
  void write_cell(Element cell, bool is_header) {
    flow_.open(Block::cell, cell.span(), {{"header", is_header}, {"gridColumn", next_.column}});
    const std::optional<std::string> value = cell.attribute("office:value");
    const Element saved = cell.child(names["text:p"]);
    if (!value) {
      write_words(cell);
    } else if (*value != "NaN") {  // A gap in a series.
      write_number(flow_, saved, formats_.of(next_), epoch_);
      if (!saved) flow_.attribute(cell, "office:value");
    }
    flow_.end_bare();
    flow_.close();
    ++next_.column;
  }

  // A category of several levels has a list with a paragraph for each, and may have them joined
  // too.
  void write_words(Element cell) {
    std::vector<Element> paragraphs = cell.children_named(names["text:p"]);
    if (const Element levels = cell.child(names["text:list"])) {
      paragraphs = levels.descendants_named(names["text:p"]);
    }
    for (const Element paragraph : paragraphs) {
      for (const Element node : paragraph.descendants()) {
        if (node.name() == Name::text || node.name() == Name::cdata) {
          flow_.text(node);
        } else if (node.children().empty()) {  // Spaces, a tab or a line break.
          flow_.mark(Mark::space);
        }
      }
      flow_.mark(Mark::space);
    }
  }

  Flow& flow_;
  DataFormats formats_;
  Epoch epoch_ = Epoch::of_1900;
  DataCell next_;
};

}  // namespace

void write_chart_data(Flow& flow, Element table, bool gives_copy) {
  // The whole member is searched for each table, though a real chart has only one.
  flow.spend(table.root().markup().size());
  if (!gives_copy && !is_own_data(table)) return;
  DataTable data(flow, table);
  flow.open(Block::table, table.span());
  for (const Element group : table.children()) {
    if (group.name() == names["table:table-row"]) data.write_row(group, false);
    for (const Element row : group.children_named(names["table:table-row"])) {
      data.write_row(row, group.name() == names["table:table-header-rows"]);
    }
  }
  flow.close();
}

}  // namespace verbatim::office::odf
