// The selector `main`.
#pragma once

#include "markup/page_pass.hpp"

namespace verbatim::webpage {

// Has a pass answer it.
void add_main(markup::PagePass& pass, plugin::Items items);

}  // namespace verbatim::webpage
