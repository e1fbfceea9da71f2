#pragma once

#include <string_view>

namespace verbatim {

// Whether a link's target could run code after any reader of Markdown has decoded it. Readers
// differ in what they decode and how often, so every disguise counts, however deep.
bool may_become_active(std::string_view reference);

}  // namespace verbatim
