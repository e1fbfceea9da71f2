#pragma once

#include <verbatim/source.hpp>

#include "system/file.hpp"

namespace verbatim {

// The first `size` bytes of a regular file. If that is over the size limit, the source keeps the
// file open and streams it.
Source source_in_file(File file, std::uint64_t size, std::string name, const Limits& limits);

}  // namespace verbatim
