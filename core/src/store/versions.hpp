// The table `versions`: which bytes a name has had, and how they were read.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>
#include <verbatim/record.hpp>

#include "store/database.hpp"
#include "store/sources.hpp"
#include "store/timestamp.hpp"

namespace verbatim {

// The record of a web archive that a source came from. All empty for any other source.
struct Provenance {
  std::string archive = {};
  std::string record_id = {};
  std::string date = {};

  [[nodiscard]] Record record() const;
};

struct Version {
  std::int64_t row = 0;
  std::string name = {};  // Empty if it has none.
  std::int64_t source = 0;
  Timestamp ingested_at = 0;  // For the first time. If it is zero, put_version sets both.
  // When the name last had these bytes: the date of a web archive's record, or else of the last
  // ingest. It decides which version is the latest, so the order of merging does not.
  Timestamp seen_at = 0;

  // What it was found to be. The format is empty if a detector failed.
  std::string format = {};
  std::string media_type = {};
  std::string encoding = {};
  bool opaque = true;
  // What it was read with.
  std::string encoding_option = {};
  std::string media_type_hint = {};

  Provenance provenance = {};
};

// Adds a version, or notes that it was seen again. Under one name, reading bytes as text takes the
// place of finding them opaque, whichever came first.
void put_version(Database& database, Version version);
void drop_version(Database& database, const Version& version);

// These give the most recently seen first.
std::vector<Version> versions_named(Database& database, const std::string& name);
std::vector<Version> versions_of(Database& database, std::int64_t source);
// Those of one source that were read in one way, by name, for as long as `take` returns true.
void each_version_read_as(Database& database, std::int64_t source, const std::string& format,
                          const std::string& encoding, const std::function<bool(Version)>& take);
// By name, and the oldest first.
void each_version(Database& database, const std::function<void(Version)>& take);
std::optional<Version> version_at(Database& database, std::int64_t row);
// The first after a row that is not opaque.
std::optional<Version> next_with_text(Database& database, std::int64_t after);

// Whether any version stands for a source.
bool is_named(Database& database, std::int64_t source);
// Whether its name has no later version. A version without a name has none.
bool is_latest(Database& database, const Version& version);

// What a reference stands for: the versions of an id, or those of a name.
struct Referent {
  StoredSource source;  // For a name, that of its latest version.
  std::vector<Version> versions;
  bool is_name = false;
};
Referent look_up(Database& database, const std::string& reference);

// Throws an integrity Error if the source is missing.
StoredSource source_of(Database& database, const Version& version);
// What to call a version: its name, or the id of its source if it has none.
std::string label_of(const Version& version, const StoredSource& source);
// What to call a source: as its most recent version.
std::string label_of(Database& database, const StoredSource& source);
// What the store knows of the `document` of a descriptor.
Record document_record(const Version& version, const StoredSource& source);
// The record of `list`.
Record record_of(Database& database, const Version& version);

}  // namespace verbatim
