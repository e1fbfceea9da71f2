#pragma once

#include <verbatim/store.hpp>

#include "store/store_file.hpp"

namespace verbatim {

// Indexes what is missing or stale, through `database`. If nothing is, it takes no lock for
// writing.
void catch_up(const Engine& engine, StoreFile& file, Database& database,
              const SearchOptions& options, const TakeProblem& problem);

// What to tell a user of the sources of a format whose plugin is not loaded.
Error not_searchable(const std::string& format);

}  // namespace verbatim
