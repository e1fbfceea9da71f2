// Bytes as text that a web page can hold.
#pragma once

#include <string>
#include <string_view>

namespace verbatim {

std::string base64_of(std::string_view bytes);
// RFC 2397.
std::string data_url(std::string_view media_type, std::string_view bytes);

}  // namespace verbatim
