// SQLite is the costliest library to load, and reading a file needs no store.
#pragma once

#include <sqlite3.h>

#include "system/loading.hpp"

namespace verbatim {

inline constinit SystemLibrary sqlite_library(VERBATIM_SQLITE3_SONAME, "a store");

}  // namespace verbatim

// SQLITE(sqlite3_step)(statement) calls sqlite3_step.
#define SQLITE(name) VERBATIM_FUNCTION_OF(::verbatim::sqlite_library, name)
