// The selector `main`.
#pragma once

#include "markup/page.hpp"

namespace verbatim::html {

void push_main(const markup::Page& page, plugin::Items& items);

}  // namespace verbatim::html
