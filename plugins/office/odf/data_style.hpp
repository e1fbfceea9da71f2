// OpenDocument spells out a number format as elements, where Excel has a code.
#pragma once

#include <functional>
#include <string>

#include "package/xml_tree.hpp"

namespace verbatim::office::odf {

// The code that shows numbers as a data style does, such as "0.0%" for a number:percentage-style.
// `style_named` finds the other styles that it has for some values, such as the positive ones.
std::string format_code_of(package::Element style,
                           const std::function<package::Element(const std::string&)>& style_named);

}  // namespace verbatim::office::odf
