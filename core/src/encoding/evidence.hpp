// What bytes that are not decoded yet say about themselves.
#pragma once

#include <string_view>

namespace verbatim {

bool is_ascii(std::string_view bytes);

// Whether they have more control characters than any text has. A legacy encoding decodes anything,
// so this keeps binary files from passing for text.
bool looks_binary(std::string_view bytes);

// Whether they have seven bits and switch to two-byte characters, as only ISO-2022 encodings do.
bool has_iso_2022_escape(std::string_view bytes);

// Whether they are UTF-8 with a few bad bytes: beyond ASCII, more characters are valid than broken.
// A detector rules UTF-8 out at the first bad byte or two, and would garble all the others.
bool is_mostly_utf8(std::string_view bytes);

}  // namespace verbatim
