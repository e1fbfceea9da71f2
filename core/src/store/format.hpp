// The tables of a store, and the way from each format to the next. docs/store.md describes them.
#pragma once

#include <cstdint>
#include <string>

#include "store/database.hpp"

namespace verbatim {

StoreFault not_a_store(const std::string& path);

// The bytes of a store with nothing in it, in the newest format.
std::string empty_store();

// Throws a StoreFault unless the file is a store that this release reads. It changes nothing.
void check_format(Database& database);

// The number of its format now. Throws a StoreFault if a newer release has migrated it meanwhile.
std::int64_t format_of(Database& database);

// Brings the store to the newest format, as a part of the caller's transaction. Call it before
// writing what an older format cannot hold: reading never needs it.
void migrate(Database& database);

}  // namespace verbatim
