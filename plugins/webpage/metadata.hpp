// What a page says of itself: its title, language, author and the like.
#pragma once

#include "markup/page_pass.hpp"

namespace verbatim::webpage {

using markup::Page;

// Has a pass answer `metadata`.
void add_metadata(markup::PagePass& pass, plugin::Items items);
// Answers it with no pass, if an earlier one has noted enough. Returns whether it did.
bool replay_metadata(const Page& page, plugin::Items items);

}  // namespace verbatim::webpage
