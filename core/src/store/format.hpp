// The tables of a store, which format.cpp describes. Only migration.cpp knows older ones.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "store/database.hpp"

namespace verbatim {

constexpr std::int64_t current_format = 3;

StoreFault not_a_store(const std::string& path);

// The bytes of a store with nothing in it.
std::string empty_store();

// Makes the small tables, empty, in "main" or "temp". They are all but `sources` and `pieces`,
// which hold the bytes and are the same in every format.
void create_small_tables(Database& database, std::string_view schema);
// Makes it quick to find the records of a web archive. That index is no part of the format.
void index_archives(Database& database);

// Throws a StoreFault unless the file is a store that this release reads. It changes nothing.
void check_header(Database& database);

// The number of its format now, which the header may not have yet. Throws as `check_format` does.
std::int64_t format_of(Database& database);

// Throws a StoreFault if a newer release has migrated the store meanwhile. Call it in a transaction
// before a row is added.
inline void check_format(Database& database) { format_of(database); }

// Whether a derived table is there to be used. Those of a store in an older format never are.
bool has_derived_table(Database& database, std::string_view name);

}  // namespace verbatim
