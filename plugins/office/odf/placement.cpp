#include "office/odf/placement.hpp"

#include <algorithm>
#include <vector>

#include "office/odf/names.hpp"

namespace verbatim::office::odf {
namespace {

using package::Element;
using slide::Box;
using slide::Transform;

double length_in(Element element, std::string_view attribute) {
  return slide::points_in(element.attribute(attribute).value_or("")).value_or(0);
}

// An angle is in radians, and counts against the clock. A skew moves a shape too little to matter.
Transform operation(std::string_view name, std::vector<double> values) {
  const bool has_one = values.size() == 1;
  values.resize(6);
  if (name == "rotate") return Transform::clockwise(-values[0]);
  if (name == "translate") return Transform::translation(values[0], values[1]);
  if (name == "scale") return Transform::scaling(values[0], values[has_one ? 0 : 1]);
  if (name == "matrix") return {values[0], values[1], values[2], values[3], values[4], values[5]};
  return {};
}

// A list such as "rotate (0.5) translate (2cm 3cm)". Unlike SVG's, it applies from left to right.
Transform transform_in(std::string_view list) {
  Transform whole;
  std::string_view name;
  std::vector<double> values;
  while (!list.empty()) {
    const std::string_view word = list.substr(0, list.find_first_of(" \t\r\n,()"));
    if (const std::optional<double> value = slide::points_in(word)) {
      values.push_back(*value);
    } else if (!word.empty()) {
      name = word;
    }
    list.remove_prefix(word.size());
    if (list.starts_with(')')) {
      whole = whole.then(operation(name, values));
      values.clear();
    }
    if (!list.empty()) list.remove_prefix(1);
  }
  return whole;
}

}  // namespace

std::optional<Box> area_of(Element page_layout) {
  const Element page = page_layout.child(names["style:page-layout-properties"]);
  const Box area =
      Box::at(0, 0, length_in(page, "fo:page-width"), length_in(page, "fo:page-height"));
  return area.x.length() > 0 && area.y.length() > 0 ? std::optional(area) : std::nullopt;
}

std::optional<Box> box_of(Element shape) {
  const std::optional<std::string> list = shape.attribute("draw:transform");
  const Transform transform = transform_in(list.value_or(""));
  if (shape.attribute("svg:y1")) {
    return transform.around({{length_in(shape, "svg:x1"), length_in(shape, "svg:x2")},
                             {length_in(shape, "svg:y1"), length_in(shape, "svg:y2")}});
  }
  if (!list && !shape.attribute("svg:x") && !shape.attribute("svg:y")) return std::nullopt;
  return transform.around(Box::at(length_in(shape, "svg:x"), length_in(shape, "svg:y"),
                                  length_in(shape, "svg:width"), length_in(shape, "svg:height")));
}

}  // namespace verbatim::office::odf
