#include "office/ooxml/display_units.hpp"

#include <array>

#include "office/ooxml/names.hpp"
#include "office/sheet/number_format.hpp"

namespace verbatim::office::ooxml {

DisplayUnit DisplayUnit::of(package::Element units) {
  struct BuiltIn {
    std::string_view id;
    double size;
    std::string_view name;
  };
  constexpr auto built_in = std::to_array<BuiltIn>({{"hundreds", 1e2, "Hundreds"},
                                                    {"thousands", 1e3, "Thousands"},
                                                    {"tenThousands", 1e4, "x 10000"},
                                                    {"hundredThousands", 1e5, "x 100000"},
                                                    {"millions", 1e6, "Millions"},
                                                    {"tenMillions", 1e7, "x 10000000"},
                                                    {"hundredMillions", 1e8, "x 100000000"},
                                                    {"billions", 1e9, "Billions"},
                                                    {"trillions", 1e12, "Trillions"}});
  std::string id = units.attribute("unit").value_or("");
  if (const Element chosen = units.child(names["c:builtInUnit"])) {
    id = chosen.attribute("val").value_or("thousands");
  }
  for (const BuiltIn& unit : built_in) {
    if (unit.id == id) return {unit.size, std::string(unit.name)};
  }
  const std::string custom = units.child(names["c:custUnit"]).attribute("val").value_or("");
  const double size = parse_number(custom).value_or(0);
  if (size <= 0) return {};
  return {size, "x " + NumberFormat("General").show(size, Epoch::of_1900)};
}

}  // namespace verbatim::office::ooxml
