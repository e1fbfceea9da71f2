// The command line's words for the options that the library's messages mention.
#pragma once

#include <string>
#include <string_view>
#include <verbatim/remedy.hpp>

namespace verbatim::cli {

// A Spelling: such as "--encoding auto".
std::string as_flag(Remedy remedy, std::string_view value);

}  // namespace verbatim::cli
