// Python's words for the options that the library's messages mention.
#pragma once

#include <string>
#include <string_view>
#include <verbatim/remedy.hpp>

namespace verbatim::python {

// A Spelling: such as encoding="auto".
std::string as_keyword(Remedy remedy, std::string_view value);

}  // namespace verbatim::python
