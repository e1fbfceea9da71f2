// Puts the page's markup, style, script and data in one file.
#pragma once

#include <string>
#include <verbatim/record.hpp>

namespace verbatim {

std::string page_with(const Record& data);

}  // namespace verbatim
