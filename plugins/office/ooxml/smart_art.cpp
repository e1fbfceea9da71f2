#include "office/ooxml/smart_art.hpp"

#include <unordered_map>

#include "office/ooxml/names.hpp"
#include "office/ooxml/text_body.hpp"

namespace verbatim::office::ooxml {

void write_smart_art(Flow& flow, Element model) {
  if (!model) return;
  struct Point {
    Element text = {};
    std::vector<std::pair<std::int32_t, std::string>> children = {};  // With their order.
    bool is_written = false;
  };
  const std::vector<Element> elements = model.descendants_named(names["dgm:pt"]);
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
  for (const Element connection : model.descendants_named(names["dgm:cxn"])) {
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
    if (point.is_written) continue;
    point.is_written = true;
    write_text_body(flow, point.text, {}, {.list_level = level});
    std::sort(point.children.rbegin(), point.children.rend());
    for (auto& [order, id] : point.children) waiting.emplace_back(std::move(id), level + 1);
  }
  flow.close();
}

}  // namespace verbatim::office::ooxml
