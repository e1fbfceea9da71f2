#pragma once

#include <optional>
#include <string_view>
#include <verbatim/plugin/declaration.hpp>

namespace verbatim::image {

enum class Format { png, jpeg, tiff };

std::optional<Format> format_of(std::string_view bytes);

plugin::Verdict detect_signature(const plugin::Source& source);

}  // namespace verbatim::image
