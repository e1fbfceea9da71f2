// The table `revisits`: each waits there until its original is stored, and then becomes a version.
#pragma once

#include <string>
#include <vector>

#include "store/answers.hpp"
#include "store/versions.hpp"

namespace verbatim {

// These two need a transaction.
void put_revisit(Database& database, const Revisit& revisit);
void drop_revisits(Database& database, const std::string& name);

// By name.
std::vector<Revisit> waiting_revisits(Database& database);

// Makes versions of all whose originals are there, in a transaction of its own, and returns those.
std::vector<Version> resolve_revisits(Database& database);

}  // namespace verbatim
