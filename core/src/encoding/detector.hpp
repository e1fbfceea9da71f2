// ICU's charset detector. Its library is large, so it is loaded on first use. Both functions give
// null if it has no opinion, and throw an io Error if the library is not installed.
#pragma once

#include <string_view>

#include "encoding/labels.hpp"

namespace verbatim {

// The likeliest encoding that keeps ASCII as it is, of text that is known not to be UTF-8.
const Encoding* detect_legacy_encoding(std::string_view bytes);

// UTF-16 or UTF-32 without a byte order mark, of bytes that may just as well be binary.
const Encoding* detect_wide_encoding(std::string_view bytes);

}  // namespace verbatim
