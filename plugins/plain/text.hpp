#pragma once

#include <string_view>
#include <verbatim/plugin.hpp>

namespace verbatim::plain {

// Each paragraph as preformatted text. A line of white space ends one, and so does a form feed.
void push_text(std::string_view text, plugin::Runs& runs);

}  // namespace verbatim::plain
