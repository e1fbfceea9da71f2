// Text that has no markup, but for the control sequences of a terminal.
#pragma once

#include <string_view>
#include <verbatim/plugin/runs.hpp>

namespace verbatim::markup {

// Each paragraph as preformatted text. A line of white space ends one, and so does a form feed.
void push_plain_text(std::string_view text, plugin::Runs& runs);

// Some of one paragraph, within preformatted text.
void push_plain_lines(std::string_view text, plugin::Span lines, plugin::Runs& runs);

}  // namespace verbatim::markup
