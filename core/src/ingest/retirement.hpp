// What a sync of folders and one of members share.
#pragma once

#include <verbatim/store.hpp>

#include "store/versions.hpp"

namespace verbatim {

// Whether there is anything to retire. Each capture in a web archive counts, since any of them
// may become the latest; of other names, only the latest version.
bool is_in_force(const Version& version, LatestVersions& latest);

// It needs a transaction.
void retire(Database& database, Version& version);

// What to report of a version that is `unchanged` or `retired`.
Outcome outcome_of_unread(const Engine& engine, Database& database, Outcome::Status status,
                          const Version& version, const IngestOptions& options);

}  // namespace verbatim
