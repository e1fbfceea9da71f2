#pragma once

#include <string>
#include <string_view>

namespace verbatim::mail {

// A header's value, with its encoded words (RFC 2047) in a form that GMime reads as mail programs
// do. GMime joins neighbouring words before it decodes them, which mends a character that is split
// between two. But it stops at the padding of base64, and takes each charset by the letter.
std::string with_sound_words(std::string_view value);

// The name by which iconv knows what mail programs mean by a charset.
std::string iconv_name_of(std::string_view charset);

}  // namespace verbatim::mail
