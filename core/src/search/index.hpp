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
#include "store/version_filter.hpp"
#include "store/versions.hpp"

namespace verbatim {

// What the index keeps of one source, read in one way. Without passages it still says that there is
// nothing to find: the text is empty, was declined, or made its plugin fail.
struct IndexEntry {
  std::string format;
  std::string encoding;
  std::string stamp;  // Names the rules that made it. Empty if its plugin is not loaded.
  Passages passages = {};

  [[nodiscard]] std::uint64_t bytes() const;
};

IndexEntry empty_entry(const Engine& engine, const Version& version);

// Whether the index has passages for a source, read and stamped as `entry` is.
bool has_passages(Database& database, std::int64_t source, const IndexEntry& entry);
// Does nothing if the source has passages for that format and encoding already.
void put_entry(Database& database, std::int64_t source, const IndexEntry& entry);
// These two drop its kept renditions as well.
void forget_source(Database& database, std::int64_t source);
// Forgets the entries of a source that none of its versions needs.
void forget_unused(Database& database, std::int64_t source);
// Takes the words of all forgotten passages out of the index.
void purge_forgotten(Database& database);
// Leaves an empty index. For a store that is read-only, it is a temporary one of this connection.
void reset_index(Database& database);

// The first version after a row that has text and no entry. Takes no time if all have one.
std::optional<Version> next_unindexed(Database& database, std::int64_t after);
// The formats that have entries whose rules are not those of the loaded plugin.
std::vector<std::string> stale_formats(Database& database, const Engine& engine);
void forget_format(Database& database, const std::string& format);

bool has_index(Database& database);

struct IndexedPassage {
  std::int64_t source = 0;
  std::string format;
  std::string encoding;
  Passage passage;
  std::string language;
};
// Nothing, if its source has been forgotten: the words of such a passage stay behind for a while.
std::optional<IndexedPassage> passage_at(Database& database, std::int64_t row);

// That of its document.
Byline byline_at(Database& database, const IndexedPassage& found);

// The row after the last passage of the same document, or nothing as above.
std::optional<std::int64_t> end_of_document(Database& database, std::int64_t row);

struct Surroundings {
  std::uint64_t length;  // Of the passage itself, in bytes of text.
  // Whether its section goes on in the row before it, and in the row after it.
  bool has_previous;
  bool has_next;
};
// Nothing as above.
std::optional<Surroundings> surroundings_of(Database& database, std::int64_t row);

// The version to show for a passage: the first by name that is the latest of its name and not
// retired, or with `all_versions` else any.
std::optional<Version> version_of(Database& database, const IndexedPassage& found,
                                  bool all_versions = false,
                                  const VersionFilter& is_chosen = VersionFilter({}));

// With the passages that are forgotten, as their words are still counted.
struct IndexSize {
  std::int64_t passages;
  std::int64_t bytes;
};
IndexSize size_of_index(Database& database);

std::vector<std::string> indexed_languages(Database& database);

// The words of the index. It needs a transaction for as long as it lives.
class Vocabulary {
 public:
  explicit Vocabulary(Database& database);

  std::vector<std::string> starting(const std::string& start);

 private:
  Database& database_;
};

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
