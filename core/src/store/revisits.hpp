// The table `revisits`: each waits there until its original is stored, and then becomes a version.
#pragma once

#include <string>
#include <vector>

#include "store/answers.hpp"
#include "store/versions.hpp"

namespace verbatim {

// These three need a transaction.
void put_revisit(Database& database, const Revisit& revisit);
void drop_revisits(Database& database, const std::string& name);
// Those of the web archives that have this name, lie inside that file, or lie below that folder.
void drop_revisits_from(Database& database, const std::string& place);

// By name.
std::vector<Revisit> waiting_revisits(Database& database);

// Makes versions of all whose originals are there, in a transaction of its own, and returns those.
std::vector<Version> resolve_revisits(Database& database);

}  // namespace verbatim
