// Only stores and compressed files need Zstandard, so it is loaded on first use.
#pragma once

#include <zstd.h>
#include <zstd_errors.h>

#include "system/loading.hpp"

namespace verbatim {

inline constinit SystemLibrary zstd_library(VERBATIM_ZSTD_SONAME, "compressed data");

}  // namespace verbatim

// ZSTD(ZSTD_isError)(result) calls ZSTD_isError.
#define ZSTD(name) VERBATIM_FUNCTION_OF(::verbatim::zstd_library, name)
