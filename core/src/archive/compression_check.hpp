// A compressed file has its checksum at its end, and libarchive passes over that of gzip. So the
// whole is read once before anything in it is trusted.
#pragma once

#include <functional>
#include <optional>

#include "archive/frames.hpp"

namespace verbatim {

// Nothing if it is sound, or not compressed. `count` is told of the bytes that are unpacked, and
// may throw to stop it.
std::optional<Frames::Damage> find_compression_damage(
    const Source& source, const std::function<void(std::uint64_t)>& count);

}  // namespace verbatim
