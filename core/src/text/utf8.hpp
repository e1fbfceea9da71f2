#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "records/utf8_character.hpp"

namespace verbatim {

// The position of the first byte that is not part of a valid character, or the size of the bytes.
std::size_t find_invalid_utf8(std::string_view bytes);

// Whether the bytes are valid UTF-8 with no NUL.
bool is_text(std::string_view bytes);

// The forms of is_text that this processor can run, from the portable one to the one in use.
using TextKernel = bool (*)(std::string_view);
std::span<const TextKernel> text_kernels();

}  // namespace verbatim
