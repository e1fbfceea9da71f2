// A source is kept as pieces of a fixed size, each one zstd frame with a checksum.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <verbatim/source.hpp>

namespace verbatim {

constexpr std::size_t piece_bytes = std::size_t{1} << 20U;

// Hands over a source in pieces of `piece_bytes`. The last may be shorter, and none is empty.
void cut_into_pieces(const Source& source, const std::function<void(std::string_view)>& take);

std::string compress(std::string_view piece);

// Whether `frame` is intact and holds exactly `size` bytes, which are then at `into`.
[[nodiscard]] bool decompress(std::string_view frame, char* into, std::size_t size);

}  // namespace verbatim
