// The table `revisits`: records of web archives which say that a URL had the same bytes as in an
// earlier record. Each waits there until that original is stored, and then becomes a version.
#pragma once

#include "store/versions.hpp"

namespace verbatim {

struct Revisit {
  std::string name;
  Provenance provenance;
  // Any of these may be empty, as may the digest in `provenance`.
  std::string original_id;
  std::string original_name;
  std::string original_date;
  Timestamp ingested_at = 0;

  [[nodiscard]] Record record() const;
};

// These two need a transaction.
void put_revisit(Database& database, const Revisit& revisit);
void drop_revisits(Database& database, const std::string& name);

// By name.
std::vector<Revisit> waiting_revisits(Database& database);

// Makes versions of all whose originals are there, in a transaction of its own, and returns those.
std::vector<Version> resolve_revisits(Database& database);

}  // namespace verbatim
