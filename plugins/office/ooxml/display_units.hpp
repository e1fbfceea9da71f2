// An axis may count in thousands or millions (ECMA-376 21.2.2.45). Its data labels then do too.
#pragma once

#include <string>

#include "package/xml_tree.hpp"

namespace verbatim::office::ooxml {

struct DisplayUnit {
  // `units` is a c:dispUnits, a cx:units, or none.
  static DisplayUnit of(package::Element units);

  double size = 1;
  std::string name = {};  // What its label says, unless words are typed into that.
};

}  // namespace verbatim::office::ooxml
