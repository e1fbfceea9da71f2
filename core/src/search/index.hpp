// The tables of the search index. They are derived, are made when first needed, and can be dropped
// at any time. Those that write need a transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include <verbatim/engine.hpp>

#include "search/passages.hpp"
#include "store/database.hpp"
#include "store/versions.hpp"

namespace verbatim {

// What the index files a version's text under: its format, and from profile 2 on the number too, as
// in "html" and "html/2". So an index that was made before there were profiles is still right.
std::string profile_key(const Version& version);

// What the index keeps of one source, read in one way. Without passages it still says that there is
// nothing to find: the text is empty, was declined, or made its plugin fail.
struct IndexEntry {
  std::string profile;  // A profile_key.
  std::string encoding;
  std::string stamp;  // Names the rules that made it. Empty if its plugin is not loaded.
  std::vector<Passage> passages = {};

  [[nodiscard]] std::uint64_t bytes() const;
};

IndexEntry empty_entry(const Engine& engine, const Version& version);

// Whether the index has passages for a source, read and stamped as `entry` is.
bool has_passages(Database& database, std::int64_t source, const IndexEntry& entry);
// Does nothing if the source has passages for that profile and encoding already.
void put_entry(Database& database, std::int64_t source, const IndexEntry& entry);
void forget_source(Database& database, std::int64_t source);
// Forgets the entries of a source that none of its versions needs.
void forget_unused(Database& database, std::int64_t source);
// Leaves an empty index. For a store that is read-only, it is a temporary one of this connection.
void reset_index(Database& database);

// The first version after a row that has text and no entry. Takes no time if all have one.
std::optional<Version> next_unindexed(Database& database, std::int64_t after);
// The profile keys that have entries whose rules are not those of the loaded plugin.
std::vector<std::string> stale_profiles(Database& database, const Engine& engine);
void forget_profile(Database& database, const std::string& profile);

bool has_index(Database& database);

struct IndexedPassage {
  std::int64_t source = 0;
  std::string profile;
  std::string encoding;
  Passage passage;
};
// Nothing, if its source has been forgotten: the words of such a passage stay behind for a while.
std::optional<IndexedPassage> passage_at(Database& database, std::int64_t row);

// The version to show for a passage: the first by name that is the latest of its name, or with
// `all_versions` else any.
std::optional<Version> version_of(Database& database, const IndexedPassage& found,
                                  bool all_versions);

// A document that is in the index was within the limits of that day, so it is read with these.
constexpr Limits no_limits{.document_bytes = INT64_MAX,
                           .depth = INT64_MAX,
                           .nodes = INT64_MAX,
                           .attributes = INT64_MAX,
                           .string_bytes = INT64_MAX,
                           .inflated_bytes = INT64_MAX,
                           .parts = INT64_MAX,
                           .internal_subset_bytes = INT64_MAX};

}  // namespace verbatim
