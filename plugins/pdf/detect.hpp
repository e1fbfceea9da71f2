#pragma once

#include <cstddef>
#include <string_view>
#include <verbatim/plugin/declaration.hpp>

namespace verbatim::pdf {

// Where "%PDF-" stands, or npos. Readers allow it anywhere in the first 1,024 bytes.
std::size_t header_offset(std::string_view bytes);

plugin::Verdict detect_signature(const plugin::Source& source);

}  // namespace verbatim::pdf
