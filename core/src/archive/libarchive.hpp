// libarchive takes longer to load than a small page takes to read, so it is loaded on first use.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "system/loading.hpp"

namespace verbatim {

inline constinit SystemLibrary libarchive("libarchive.so.13", "unpacking it");

}  // namespace verbatim

// LIBARCHIVE(archive_read_new)() calls archive_read_new.
#define LIBARCHIVE(name) VERBATIM_FUNCTION_OF(::verbatim::libarchive, name)
