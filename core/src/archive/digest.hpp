// The digests in a WARC header, such as "sha1:CPV33FSY...", in base 32, 16 or 64.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <verbatim/source.hpp>

namespace verbatim {

// The same for every way to write one: "sha1:13ebbd96...". One that is not understood stays as it
// is.
std::string normal_digest(std::string_view digest);

// Whether the bytes have a digest in that form. Nothing if there is none, or it is not understood.
std::optional<bool> has_digest(const Source& bytes, std::string_view digest);

}  // namespace verbatim
