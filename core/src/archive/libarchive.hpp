// libarchive takes longer to load than a small page takes to read, so it is loaded on first use.
#pragma once

#include <archive.h>
#include <archive_entry.h>

namespace verbatim {

// The address of one of its functions. Throws an io Error if the library is not installed.
void* libarchive_function(const char* name);

}  // namespace verbatim

// LIBARCHIVE(archive_read_new)() calls archive_read_new.
#define LIBARCHIVE(name)                                                  \
  [] {                                                                    \
    static void* const function = ::verbatim::libarchive_function(#name); \
    return reinterpret_cast<decltype(&(name))>(function);                 \
  }()
