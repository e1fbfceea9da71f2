#pragma once

#include <verbatim/source.hpp>

#include "source/state.hpp"

namespace verbatim {

// Reads a source that is in memory or in a file, at the reader's own pace and from any position.
struct Cursor {
  // Says how many bytes there were.
  std::size_t read(char* into, std::size_t size) {
    const std::size_t count =
        source.is_whole() ? source.bytes().copy(into, size, std::min(position, source.size()))
                          : state_of(source).read_at(position, into, size);
    position += count;
    return count;
  }

  Source source;
  std::uint64_t position = 0;
};

}  // namespace verbatim
