// What a reference means to `remove`: what it names, and all that came out of that.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "store/versions.hpp"

namespace verbatim {

struct RemovalPlan {
  std::vector<Version> versions;   // Those that go.
  std::set<std::int64_t> sources;  // Theirs. An id may have no version.
  std::set<std::string> places;    // The files and folders of which nothing stays.
  // Members that stay with another version of their outer file, with only the times of that one.
  std::vector<Version> kept;
};

// Throws a usage Error if a file that stays in the store would still hold what is to go.
RemovalPlan plan_removal(Database& database, const std::string& reference);

}  // namespace verbatim
