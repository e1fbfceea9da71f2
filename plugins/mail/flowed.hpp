#pragma once

#include <string_view>
#include <verbatim/plugin/runs.hpp>

namespace verbatim::mail {

// Plain text in `format=flowed` (RFC 3676), where a line that ends in a space goes on in the next.
void push_flowed_text(std::string_view text, bool deletes_space, plugin::Runs& runs);

}  // namespace verbatim::mail
