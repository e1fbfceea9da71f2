// Headings, links and scripts: the selectors that know HTML's own elements.
#pragma once

#include "html/page.hpp"

namespace verbatim::html {

// These two leave out what is not part of the text, such as the content of a `template`.
void push_headings(const Page& page, plugin::Items& items);
void push_links(const Page& page, plugin::Items& items);

void push_scripts(const Page& page, plugin::Items& items);

}  // namespace verbatim::html
