#include "office/odf/data_style.hpp"

#include <algorithm>

#include "office/odf/names.hpp"

namespace verbatim::office::odf {
namespace {

using package::Element;

std::size_t digits_in(Element part, std::string_view attribute, std::int32_t otherwise = 0) {
  constexpr std::int32_t most = 30;
  return std::clamp(part.integer(attribute).value_or(otherwise), 0, most);
}

std::string decimals_of(Element part) {
  const std::size_t places = digits_in(part, "number:decimal-places");
  const std::size_t zeros =
      std::min(places, digits_in(part, "number:min-decimal-places", INT32_MAX));
  return places == 0 ? "" : '.' + std::string(zeros, '0') + std::string(places - zeros, '#');
}

std::string number_code(Element part) {
  const bool has_groups = part.flag("number:grouping") == true;
  if (!part.attribute("number:decimal-places") && !has_groups) return "General";
  std::string code(digits_in(part, "number:min-integer-digits"), '0');
  const std::size_t width = has_groups ? 4 : 1;
  if (code.size() < width) code.insert(0, width - code.size(), '#');
  if (has_groups) code.insert(code.size() - 3, ",");
  code += decimals_of(part);
  for (std::int32_t factor = part.integer("number:display-factor").value_or(1); factor >= 1000;
       factor /= 1000) {
    code += ',';
  }
  return code;
}

std::string literal_code(Element part, bool has_percent) {
  std::string code = "\"";
  for (const char c : part.text()) {
    if (c == '"') {
      code += R"("\"")";
    } else if (c == '%' && has_percent) {
      code += "\"%\"";
    } else {
      code += c;
    }
  }
  return code + '"';
}

std::string code_of_part(Element part, Element style) {
  const bool is_long = part.attribute("number:style") == "long";
  const auto letters = [&](char letter, std::size_t fewest) {
    return std::string(fewest + (is_long ? 1 : 0), letter);
  };
  switch (part.name()) {
    case names["number:number"]:
      return number_code(part);
    case names["number:scientific-number"]:
      return '0' + decimals_of(part) + "E+" +
             std::string(std::max<std::size_t>(digits_in(part, "number:min-exponent-digits"), 1),
                         '0');
    case names["number:text"]:
    case names["number:currency-symbol"]:
      return literal_code(part, style.name() == names["number:percentage-style"]);
    case names["number:year"]:
      return is_long ? "yyyy" : "yy";
    case names["number:month"]:
      return letters('m', part.flag("number:textual") == true ? 3 : 1);
    case names["number:day"]:
      return letters('d', 1);
    case names["number:day-of-week"]:
      return letters('d', 3);
    case names["number:hours"]:
      return style.flag("number:truncate-on-overflow") == false ? '[' + letters('h', 1) + ']'
                                                                : letters('h', 1);
    case names["number:minutes"]:
      return letters('m', 1);
    case names["number:seconds"]:
      return letters('s', 1) + decimals_of(part);
    case names["number:am-pm"]:
      return "AM/PM";
    default:
      return "";
  }
}

std::string section_of(Element style) {
  // Rather the plain value than a part of it.
  if (style.child(names["number:fraction"])) return "General";
  std::string code;
  for (const Element part : style.children()) code += code_of_part(part, style);
  return code.empty() ? "General" : code;
}

}  // namespace

std::string format_code_of(Element style,
                           const std::function<Element(const std::string&)>& style_named) {
  constexpr std::string_view subject = "value()";
  constexpr std::size_t most_conditions = 2;
  std::string code;
  std::size_t conditions = 0;
  for (const Element map : style.children_named(names["style:map"])) {
    const std::string condition = map.attribute("style:condition").value_or("");
    if (!condition.starts_with(subject)) continue;
    const std::string section =
        section_of(style_named(map.attribute("style:apply-style-name").value_or("")));
    // A third is left for a style whose own part is for text.
    if (conditions++ == most_conditions) return code + section;
    const std::string test = condition.substr(subject.size());
    const bool is_usual = conditions == 1 ? test == ">=0" || test == ">0" : test == "<0";
    if (!is_usual) code.append("[").append(test).append("]");
    code.append(section).append(";");
  }
  return code + section_of(style);
}

}  // namespace verbatim::office::odf
