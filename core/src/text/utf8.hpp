#pragma once

#include <span>
#include <string_view>
#include <verbatim/utf8.hpp>

namespace verbatim {

// Whether the bytes are valid UTF-8 with no NUL.
bool is_text(std::string_view bytes);

// The forms of is_text that this processor can run, from the portable one to the one in use.
using TextKernel = bool (*)(std::string_view);
std::span<const TextKernel> text_kernels();

}  // namespace verbatim
