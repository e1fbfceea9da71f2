#pragma once

#include <string_view>

#include "text/slice.hpp"

namespace verbatim {

// The whole sentences that a slice lies in, up to 2,000 characters beyond it on each side.
Slice sentences_around(std::string_view text, Slice slice);

}  // namespace verbatim
