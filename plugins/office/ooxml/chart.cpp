#include "office/ooxml/chart.hpp"

#include <unordered_map>

#include "office/ooxml/names.hpp"
#include "office/ooxml/text_body.hpp"
#include "office/sheet/number_format.hpp"

namespace verbatim::office::ooxml {
namespace {

// The outermost elements of that name.
std::vector<Element> all_within(Element root, Name name) {
  std::vector<Element> found;
  for (Element::Range rest = root.descendants(); !rest.empty();) {
    const Element node = rest.take();
    if (node.name() != name) continue;
    found.push_back(node);
    rest.skip(node);
  }
  return found;
}

Element either(Element parent, Name first, Name second) {
  return parent.child(first) ? parent.child(first) : parent.child(second);
}

class SeriesTable {
 public:
  SeriesTable(Flow& flow, Epoch epoch) : flow_(flow), epoch_(epoch) {}

  void write(Element series) {
    const Element categories = either(series, names["c:cat"], names["c:xVal"]);
    if (categories && categories.markup() != std::exchange(categories_, categories.markup())) {
      std::vector<Element> levels = all_within(categories, names["c:lvl"]);
      if (levels.empty()) levels.push_back(categories);
      for (; !levels.empty(); levels.pop_back()) write_row({}, levels.back(), true);
    }
    write_row(series.child(names["c:tx"]), either(series, names["c:val"], names["c:yVal"]), false);
  }

 private:
  void write_row(Element title, Element points, bool is_header) {
    flow_.open(Block::row);
    flow_.open(Block::cell, {}, {{"header", is_header}});
    for (const Element word : all_within(title, names["c:v"])) {
      flow_.text(word);
      flow_.mark(Mark::space);
    }
    flow_.end_bare();
    flow_.close();

    const Element code = points.descendant(names["c:formatCode"]);
    const NumberFormat format(code.text());
    for (const Element point : all_within(points, names["c:pt"])) {
      const std::int64_t index = std::max(point.integer("idx").value_or(0), 0);
      flow_.open(Block::cell, point.span(), {{"header", is_header}, {"gridColumn", index + 1}});
      const Element value = point.child(names["c:v"]);
      code ? write_number(flow_, value, format, epoch_) : flow_.text(value);
      flow_.end_bare();
      flow_.close();
    }
    flow_.close();
  }

  Flow& flow_;
  Epoch epoch_;
  std::string_view categories_;  // The markup of those that were written last.
};

}  // namespace

void write_chart(Flow& flow, Element chart, ChartData data) {
  if (!chart) return;
  flow.open(Block::figure);
  for (const Element title : all_within(chart, names["c:title"])) {
    const Element text = title.child(names["c:tx"]);
    write_text_body(flow, text.child(names["c:rich"]), {}, {.block = Block::caption});
    flow.text(text.descendant(names["c:v"]));
    flow.end_paragraph({title.span(), Block::caption});
  }
  if (data == ChartData::given) {
    const Element setting = chart.child(names["c:date1904"]);
    const bool is_1904 = setting && setting.flag("val").value_or(true);
    SeriesTable table(flow, is_1904 ? Epoch::of_1904 : Epoch::of_1900);
    flow.open(Block::table);
    for (const Element series : all_within(chart, names["c:ser"])) table.write(series);
    flow.close();
  }
  flow.close();
}

void write_smart_art(Flow& flow, Element model) {
  if (!model) return;
  struct Point {
    Element text = {};
    std::vector<std::pair<std::int32_t, std::string>> children = {};  // With their order.
    bool is_written = false;
  };
  const std::vector<Element> elements = all_within(model, names["dgm:pt"]);
  std::unordered_map<std::string, Point> points;
  std::vector<std::pair<std::string, int>> waiting;  // With their levels. The next is last.
  for (const Element point : elements) {
    waiting.emplace_back(point.attribute("modelId").value_or(""), 1);
    points[waiting.back().first].text = point.child(names["dgm:t"]);
  }
  std::ranges::reverse(waiting);
  // The root goes first. What it does not lead to, such as the text on an arrow, comes after.
  for (const Element point : elements) {
    if (point.attribute("type") == "doc")
      waiting.emplace_back(point.attribute("modelId").value_or(""), 0);
  }
  for (const Element connection : all_within(model, names["dgm:cxn"])) {
    if (connection.attribute("type").value_or("parOf") != "parOf") continue;
    points[connection.attribute("srcId").value_or("")].children.emplace_back(
        connection.integer("srcOrd").value_or(0), connection.attribute("destId").value_or(""));
  }

  constexpr int deepest_level = 9;
  flow.open(Block::figure);
  while (!waiting.empty()) {
    Point& point = points[waiting.back().first];
    const int level = std::min(waiting.back().second, deepest_level);
    waiting.pop_back();
    if (std::exchange(point.is_written, true)) continue;
    write_text_body(flow, point.text, {}, {.list_level = level});
    std::sort(point.children.rbegin(), point.children.rend());
    for (auto& [order, id] : point.children) waiting.emplace_back(std::move(id), level + 1);
  }
  flow.close();
}

}  // namespace verbatim::office::ooxml
