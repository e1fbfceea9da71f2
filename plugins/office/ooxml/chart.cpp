#include "office/ooxml/chart.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "markup/ascii.hpp"
#include "office/ooxml/chart_series.hpp"
#include "office/ooxml/display_units.hpp"
#include "office/ooxml/names.hpp"
#include "office/ooxml/text_body.hpp"

namespace verbatim::office::ooxml {
namespace {

bool have_same_points(const ChartRow& a, const ChartRow& b) {
  return std::ranges::equal(a, b, [](const ChartPoint& x, const ChartPoint& y) {
    return x.index == y.index && x.value.text() == y.value.text();
  });
}

// Series that have the same categories. They are its header, with a column for each index in use.
class SeriesTable {
 public:
  SeriesTable(Flow& flow, Epoch epoch, std::span<const ChartSeries> series)
      : flow_(flow), epoch_(epoch), series_(series) {
    for (const ChartSeries& one : series) {
      for (const ChartRow& row : one.categories) add_columns(row);
      for (const ChartRow& row : one.values) add_columns(row);
    }
    constexpr std::size_t most_gaps_a_point = 16;
    spare_cells_ = most_gaps_a_point * indexes_.size();
    std::ranges::sort(indexes_);
    indexes_.erase(std::ranges::unique(indexes_).begin(), indexes_.end());
  }

  void write() {
    flow_.open(Block::table);
    const std::vector<ChartRow>& levels = series_.front().categories;
    for (const ChartRow& level : levels) {
      flow_.open(Block::row);
      write_empty_cell(true);
      write_points(level, &level == &levels.back() ? Kind::categories : Kind::groups);
      flow_.close();
    }
    for (const ChartSeries& one : series_) write_series(one);
    flow_.close();
  }

 private:
  // A group of categories reaches to the next.
  enum class Kind { groups, categories, values };

  void add_columns(const ChartRow& row) {
    for (const ChartPoint& point : row) indexes_.push_back(point.index);
  }

  [[nodiscard]] std::size_t column_of(const ChartPoint& point) const {
    return std::ranges::lower_bound(indexes_, point.index) - indexes_.begin();
  }

  // Its name spans all its rows.
  void write_series(const ChartSeries& series) {
    if (series.name.empty() && series.values.empty()) return;
    flow_.open(Block::row);
    flow_.open(Block::cell, {},
               {{"header", false}, {"rowSpan", std::max<std::size_t>(series.values.size(), 1)}});
    for (const Element word : series.name) {
      flow_.text(word);
      flow_.mark(Mark::space);
    }
    end_cell();
    for (const ChartRow& row : series.values) {
      if (&row != &series.values.front()) {
        flow_.close();
        flow_.open(Block::row);
      }
      write_points(row, Kind::values);
    }
    flow_.close();
  }

  void write_points(const ChartRow& row, Kind kind) {
    const bool is_header = kind != Kind::values;
    std::size_t next = 0;
    for (auto point = row.begin(); point != row.end(); ++point) {
      const std::size_t first = column_of(*point);
      for (; next < first && spare_cells_ > 0; --spare_cells_) write_empty_cell(is_header, ++next);
      next = first + 1;
      if (kind == Kind::groups)
        next = point + 1 != row.end() ? column_of(point[1]) : indexes_.size();
      flow_.open(Block::cell, point->value ? std::optional(point->value.span()) : std::nullopt,
                 {{"header", is_header}, {"gridColumn", first + 1}, {"colSpan", next - first}});
      write_point(*point);
      end_cell();
    }
  }

  void write_point(const ChartPoint& point) {
    const std::optional<double> number =
        point.unit != 1 ? parse_number(point.value.text()) : std::nullopt;
    if (point.format && number && std::isfinite(*number / point.unit)) {
      flow_.replacement(point.value.text_span(), point.format->show(*number / point.unit, epoch_),
                        {});
    } else if (point.format) {
      write_number(flow_, point.value, *point.format, epoch_);
    } else {
      flow_.text(point.value);
    }
    for (const std::vector<Element>& line : point.label) {
      flow_.mark(Mark::space);
      for (const Element run : line) flow_.text(run);
    }
  }

  void write_empty_cell(bool is_header, std::size_t column = 0) {
    flow_.open(Block::cell, {}, {{"header", is_header}, {"gridColumn", column}});
    end_cell();
  }

  void end_cell() {
    flow_.end_bare();
    flow_.close();
  }

  Flow& flow_;
  Epoch epoch_;
  std::span<const ChartSeries> series_;
  std::vector<std::int32_t> indexes_;
  // Empty cells keep a point under its label however wide the gap. Without them it is only placed.
  std::size_t spare_cells_ = 0;
};

// A table for each run of series that have the same categories.
void write_tables(Flow& flow, Element chart, std::span<const ChartSeries> rest) {
  const Element setting = chart.child(names["c:date1904"]);
  const Epoch epoch = setting && setting.flag("val") != false ? Epoch::of_1904 : Epoch::of_1900;
  while (!rest.empty()) {
    const auto other = std::find_if(rest.begin() + 1, rest.end(), [&](const ChartSeries& series) {
      return !series.takes_categories &&
             !std::ranges::equal(series.categories, rest.front().categories, have_same_points);
    });
    SeriesTable(flow, epoch, {rest.begin(), other}).write();
    rest = {other, rest.end()};
  }
}

// The first sheet of a formula such as `Fees!A1:A4` or `('Bob''s fees'!A1,Dues!A2)`.
std::string sheet_in(std::string_view formula) {
  if (formula.starts_with('(')) formula.remove_prefix(1);
  if (!formula.starts_with('\'')) return std::string(formula.substr(0, formula.find('!')));
  std::string name;
  for (std::size_t at = 1; at < formula.size() && !formula.substr(at).starts_with("'!"); ++at) {
    name += formula[at];
    if (formula[at] == '\'') ++at;
  }
  return name;
}

// Unlike a defined name, as in `Fees!Forecast`, whose values may be worked out from anything.
bool is_range(std::string_view formula) {
  constexpr std::ptrdiff_t most_letters = 3;
  const std::string_view cells = formula.substr(formula.rfind('!') + 1);
  const auto* const digit = std::ranges::find_if_not(cells, markup::is_alpha);
  return cells.starts_with('$') || (digit != cells.end() && markup::is_digit(*digit) &&
                                    digit - cells.begin() <= most_letters);
}

// A workbook need not save a copy of its own cells. Another workbook's name is in square brackets.
bool are_values_in_cells(const ChartSeries& series, const ShownSheets* sheets) {
  if (sheets == nullptr || !series.formula) return false;
  const std::string formula = series.formula.text();
  const std::string sheet = sheet_in(formula);
  if (series.values.empty()) return sheet.find('[') == std::string::npos;
  return sheets->contains(sheet) && is_range(formula);
}

// The words of a title or a label: typed in, or copied from a cell. Returns whether it has any.
bool write_caption(Flow& flow, Element caption) {
  Element text = caption.child(names["c:tx"]);
  if (!text) text = caption.child(names["cx:tx"]);
  if (!text) write_text_body(flow, caption.child(names["cx:txPr"]), {}, {.block = Block::caption});
  for (const Element node : text.descendants()) {
    if (node.name() == names["c:rich"] || node.name() == names["cx:rich"]) {
      write_text_body(flow, node, {}, {.block = Block::caption});
    } else if (node.name() == names["c:v"] || node.name() == names["cx:v"]) {
      flow.keep_apart();
      flow.text(node);
    }
  }
  flow.end_paragraph({caption.span(), Block::caption});
  return text || caption.child(names["cx:txPr"]).descendant(names["a:t"]);
}

// Those of the chart and of its axes, and then the labels of their units, such as "Millions".
void write_titles(Flow& flow, Element chart) {
  const bool is_newer = chart.name() == names["cx:chartSpace"];
  for (const Element title :
       chart.descendants_named(is_newer ? names["cx:title"] : names["c:title"])) {
    write_caption(flow, title);
  }
  for (const Element units :
       chart.descendants_named(is_newer ? names["cx:units"] : names["c:dispUnits"])) {
    const Element label = units.child(is_newer ? names["cx:unitsLabel"] : names["c:dispUnitsLbl"]);
    const std::string name = DisplayUnit::of(units).name;
    if (!label || name.empty() || write_caption(flow, label)) continue;
    flow.generated(label.span(), name, {});
    flow.end_paragraph({label.span(), Block::caption});
  }
}

void write_text_boxes(Flow& flow, const Member& member, Element reference) {
  const package::Relationships of_chart(flow.parts(), member.name);
  const Element drawing = flow.read_once(of_chart.member_with_id(reference.attribute("r:id")),
                                         names, "the drawing on a chart", reference.span());
  for (const Element body : drawing.descendants_named(names["cdr:txBody"])) {
    write_text_body(flow, body, {});
  }
}

}  // namespace

void write_chart(Flow& flow, const Member* member, Span reference, const ShownSheets* sheets) {
  const Element chart = flow.read_once(member, names, "a chart", reference);
  if (!chart) return;
  std::vector<ChartSeries> series = series_of(chart);
  std::erase_if(series, [&](const ChartSeries& one) {
    return !one.adds_to_cells && are_values_in_cells(one, sheets);
  });
  const auto lacks_copy = [&](const ChartSeries& one) {
    return one.formula && one.values.empty() && !are_values_in_cells(one, sheets);
  };
  if (std::ranges::any_of(series, lacks_copy)) {
    flow.warn("unread-chart", "a series of the chart " + member->name + " was saved without values",
              reference);
  }

  flow.open(Block::figure);
  write_titles(flow, chart);
  write_tables(flow, chart, series);
  if (const Element boxes = chart.child(names["c:userShapes"]))
    write_text_boxes(flow, *member, boxes);
  flow.close();
}

}  // namespace verbatim::office::ooxml
