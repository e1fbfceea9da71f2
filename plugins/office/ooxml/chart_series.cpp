#include "office/ooxml/chart_series.hpp"

#include <algorithm>
#include <map>

#include "office/ooxml/display_units.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::ooxml {
namespace {

using SharedFormat = std::shared_ptr<const NumberFormat>;

// As ";;;" does. The chart still draws such a value.
bool hides_all(std::string_view code) {
  return !code.empty() && code.find_first_not_of(';') == std::string_view::npos;
}

// In a chart, Office may save the name "General" in the language of its user.
SharedFormat format_with(std::string_view code) {
  constexpr auto general = std::to_array<std::string_view>(
      {"", "Allmänt", "Estándar", "Genel", "Generale", "Generelt", "Geral", "Normál", "Standaard",
       "Standard", "Standardowy", "Všeobecný", "Yleinen", "Γενικός τύπος", "Основной"});
  const bool is_general =
      code.starts_with("G/") || hides_all(code) || std::ranges::count(general, code) != 0;
  return std::make_shared<const NumberFormat>(is_general ? "General" : code);
}

// That of a numFmt, unless it defers to the data's own.
SharedFormat stated_format(Element number_format) {
  const std::optional<std::string> code = number_format.attribute("formatCode");
  return code && number_format.flag("sourceLinked") != true ? format_with(*code) : nullptr;
}

void put_in_order(ChartRow& row) {
  std::ranges::stable_sort(row, {}, &ChartPoint::index);
  row.erase(std::ranges::unique(row, {}, &ChartPoint::index).begin(), row.end());
}

// The format of a cell would round such a multiple, so only a label that is drawn keeps its own.
void count_in(double unit, ChartRow& row, bool is_labelled) {
  if (unit == 1) return;
  const SharedFormat general = format_with("");
  for (ChartPoint& point : row) {
    point.unit = unit;
    if (point.format && !is_labelled) point.format = general;
  }
}

// ---- ECMA-376 ----

bool is_set(Element setting) { return setting && setting.flag("val").value_or(true); }

Element either(Element parent, Name first, Name second) {
  return parent.child(first) ? parent.child(first) : parent.child(second);
}

// How a c:dLbls or a c:dLbl shows values. With a percentage in the label, its format is for that.
SharedFormat format_of_labels(Element labels) {
  if (!is_set(labels.child(names["c:showVal"])) || is_set(labels.child(names["c:showPercent"]))) {
    return nullptr;
  }
  return stated_format(labels.child(names["c:numFmt"]));
}

// The points of a cache, of a literal, or of one of their levels. `shown` overrides their formats.
ChartRow row_of(Element data, const SharedFormat& shown = nullptr) {
  const bool is_text = data.name() == names["c:lvl"] || data.descendant(names["c:strCache"]) ||
                       data.child(names["c:strLit"]);
  const SharedFormat usual = format_with(data.descendant(names["c:formatCode"]).text());
  ChartRow row;
  for (const Element point : data.descendants_named(names["c:pt"])) {
    row.push_back({point.integer("idx").value_or(0), point.child(names["c:v"]), nullptr});
    if (is_text) continue;
    row.back().format = shown ? shown : usual;
    const std::optional<std::string> own = point.attribute("formatCode");
    if (own && !shown) row.back().format = format_with(*own);
  }
  put_in_order(row);
  return row;
}

ChartPoint* find_point(ChartRow& row, std::int32_t index) {
  const auto found = std::ranges::lower_bound(row, index, {}, &ChartPoint::index);
  return found != row.end() && found->index == index ? &*found : nullptr;
}

// What a plot, such as a c:barChart, says of all its series.
struct Plot {
  SharedFormat of_categories;
  Element labels;
  double x_unit;
  double y_unit;
};

// A field in a label, such as "[VALUE]", stands for what the table has already.
// Returns whether any label has words or a format of its own.
bool add_labels(ChartRow& row, Element series) {
  bool has_own = false;
  const Element labels = series.child(names["c:dLbls"]);
  if (is_set(labels.descendant(names["c15:showDataLabelsRange"]))) {
    for (const ChartPoint& cell : row_of(series.descendant(names["c15:datalabelsRange"]))) {
      if (ChartPoint* point = find_point(row, cell.index)) point->label.push_back({cell.value});
    }
  }
  for (const Element label : labels.children_named(names["c:dLbl"])) {
    ChartPoint* point = find_point(row, label.child(names["c:idx"]).integer("val").value_or(-1));
    if (point == nullptr) continue;
    if (SharedFormat format = format_of_labels(label)) {
      point->format = std::move(format);
      has_own = true;
    }
    for (const Element line : label.child(names["c:tx"]).descendants_named(names["a:p"])) {
      std::vector<Element>& runs = point->label.emplace_back();
      for (const Element run : line.children_named(names["a:r"])) {
        runs.push_back(run.child(names["a:t"]));
        has_own = true;
      }
    }
  }
  return has_own;
}

// Whether words or numbers are typed into this part of a series, and not copied from cells.
bool is_typed(Element part) {
  return part.descendant(names["c:v"]) && !part.descendant(names["c:f"]);
}

ChartSeries read_series(Element series, const Plot& plot) {
  const Element values = either(series, names["c:val"], names["c:yVal"]);
  const Element labels =
      series.child(names["c:dLbls"]) ? series.child(names["c:dLbls"]) : plot.labels;
  const SharedFormat shown = format_of_labels(labels);
  ChartSeries read{.name = series.child(names["c:tx"]).descendants_named(names["c:v"]),
                   .categories = {},
                   .values = {row_of(values, shown)},
                   .formula = values.descendant(names["c:f"])};
  count_in(plot.y_unit, read.values.front(), is_set(labels.child(names["c:showVal"])));
  const bool has_own_labels = add_labels(read.values.front(), series);
  if (const Element sizes = series.child(names["c:bubbleSize"]))
    read.values.push_back(row_of(sizes));

  const Element categories = either(series, names["c:cat"], names["c:xVal"]);
  read.takes_categories = !categories && values.name() != names["c:yVal"];
  std::vector<Element> levels = categories.descendants_named(names["c:lvl"]);
  if (levels.empty()) levels.push_back(categories);
  for (; !levels.empty(); levels.pop_back()) {
    read.categories.push_back(row_of(levels.back(), plot.of_categories));
    count_in(plot.x_unit, read.categories.back(), false);
  }
  read.adds_to_cells = has_own_labels || shown || plot.y_unit != 1 ||
                       hides_all(values.descendant(names["c:formatCode"]).text()) ||
                       is_typed(series.child(names["c:tx"])) || is_typed(categories) ||
                       is_typed(series.child(names["c:bubbleSize"]));
  return read;
}

std::vector<ChartSeries> classic_series_of(Element chart) {
  const auto id_in = [](Element id) { return id.attribute("val").value_or(""); };
  std::map<std::string, SharedFormat> axes;
  std::map<std::string, DisplayUnit> units;
  std::vector<Element> holders{chart};
  for (const Element node : chart.descendants()) {
    if (node.name() == names["c:catAx"] || node.name() == names["c:dateAx"]) {
      axes[id_in(node.child(names["c:axId"]))] = stated_format(node.child(names["c:numFmt"]));
    }
    if (node.name() == names["c:valAx"]) {
      units[id_in(node.child(names["c:axId"]))] = DisplayUnit::of(node.child(names["c:dispUnits"]));
    }
    if (node.child(names["c:ser"])) holders.push_back(node);
  }
  std::vector<ChartSeries> all;
  for (const Element holder : holders) {
    // The first axis of a plot is that of its categories, and the second that of its values.
    std::vector<Element> ids = holder.children_named(names["c:axId"]);
    ids.resize(2);
    const Plot plot{axes[id_in(ids[0])], holder.child(names["c:dLbls"]), units[id_in(ids[0])].size,
                    units[id_in(ids[1])].size};
    for (const Element series : holder.children_named(names["c:ser"])) {
      all.push_back(read_series(series, plot));
    }
  }
  return all;
}

// ---- The newer kinds, by [MS-ODRAWXML]. A series names its data, which has dimensions. ----

void add_dimension(ChartSeries& series, Element dimension, const SharedFormat& of_labels) {
  const std::string type = dimension.attribute("type").value_or("");
  if (type == "entityId") return;  // A map's own key for a region.
  const bool is_category = type == "cat" || type == "x";
  if (!is_category) series.formula = dimension.child(names["cx:f"]);
  std::vector<Element> levels = dimension.children_named(names["cx:lvl"]);
  if (is_category) std::ranges::reverse(levels);
  for (const Element level : levels) {
    SharedFormat format;
    if (dimension.name() == names["cx:numDim"]) {
      format = of_labels && !is_category ? of_labels
                                         : format_with(level.attribute("formatCode").value_or(""));
    }
    ChartRow& row = (is_category ? series.categories : series.values).emplace_back();
    for (const Element point : level.children_named(names["cx:pt"])) {
      row.push_back({point.integer("idx").value_or(0), point, format});
    }
    put_in_order(row);
  }
}

std::vector<ChartSeries> newer_series_of(Element chart) {
  std::map<std::string, Element> unused;
  for (const Element data : chart.descendants_named(names["cx:data"])) {
    unused.emplace(data.attribute("id").value_or(""), data);
  }
  const double unit = DisplayUnit::of(chart.descendant(names["cx:units"])).size;
  std::vector<ChartSeries> all;
  for (const Element series : chart.descendants_named(names["cx:series"])) {
    if (series.flag("hidden") == true) continue;
    const Element labels = series.child(names["cx:dataLabels"]);
    const SharedFormat of_labels = stated_format(labels.child(names["cx:numFmt"]));
    ChartSeries& read = all.emplace_back();
    read.name = series.child(names["cx:tx"]).descendants_named(names["cx:v"]);
    for (const Element id : series.children_named(names["cx:dataId"])) {
      const Element data = std::exchange(unused[id.attribute("val").value_or("")], {});
      for (const Element dimension : data.children()) {
        if (dimension.name() == names["cx:strDim"] || dimension.name() == names["cx:numDim"]) {
          add_dimension(read, dimension, of_labels);
        }
      }
    }
    for (ChartRow& row : read.values) count_in(unit, row, static_cast<bool>(labels));
    const bool has_typed_name =
        !read.name.empty() && !series.child(names["cx:tx"]).descendant(names["cx:f"]);
    read.adds_to_cells = of_labels || unit != 1 || has_typed_name;
  }
  return all;
}

}  // namespace

std::vector<ChartSeries> series_of(Element chart) {
  std::vector<ChartSeries> all =
      chart.name() == names["cx:chartSpace"] ? newer_series_of(chart) : classic_series_of(chart);
  for (ChartSeries& series : all) {
    const auto is_empty = [](const ChartRow& row) { return row.empty(); };
    std::erase_if(series.categories, is_empty);
    std::erase_if(series.values, is_empty);
  }
  return all;
}

}  // namespace verbatim::office::ooxml
