#pragma once

#include <string_view>

namespace verbatim::xml {

// Whether some UTF-8 is one well-formed element of the usual kind, with only white space, comments
// and processing instructions after it. False means only that expat has to judge: this knows ASCII
// names, the five predefined entities, and modest numbers of levels and attributes. It is several
// times as fast as expat, which would otherwise take most of the time of reading XML.
bool is_plain_element(std::string_view xml);

}  // namespace verbatim::xml
