#pragma once

#include <string_view>

namespace verbatim::webpage {

// The encoding that the `meta` tag at `tag_start` declares, or nothing.
std::string_view meta_charset(std::string_view html, std::size_t tag_start);

// The encoding that a page declares, read from bytes that are not decoded yet; or nothing.
std::string_view declared_charset(std::string_view bytes);

}  // namespace verbatim::webpage
