// The tables `sources` and `pieces`: bytes, kept once by their hash.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/store.hpp>

#include "store/database.hpp"
#include "store/store_file.hpp"

namespace verbatim {

constexpr std::string_view id_prefix = "sha256:";

struct StoredSource {
  std::int64_t row = 0;
  std::string hash = {};
  std::uint64_t size = 0;
  std::int64_t first_piece = 0;

  [[nodiscard]] std::string id() const { return std::string(id_prefix) + hash; }
  friend bool operator==(const StoredSource&, const StoredSource&) = default;
};

// The rows of pieces that lie on damaged pages of the file. They are abandoned and never deleted,
// which could free the pages of another source. Find them before the transaction that writes:
// SQLite refuses to write in one that has met damage.
using LostPieces = std::set<std::int64_t>;
void find_lost_pieces(Database& database, const StoredSource& source, LostPieces& lost);

// Bytes on their way in: compressed already, or else still in their source.
struct Content {
  std::string hash;
  std::uint64_t size = 0;
  std::vector<std::string> pieces = {};
  std::optional<Source> source = {};

  // What the store had under that hash.
  std::optional<StoredSource> known = {};
  bool is_intact = false;
  LostPieces lost = {};

  // Does all that needs no lock: compares the bytes with those that are stored, or compresses them.
  static Content of(const Source& source, StoreFile& file);
};

struct Placed {
  std::int64_t row = 0;
  Outcome::Status status = Outcome::Status::failed;
};

// Adds bytes that are new, and replaces those that were found damaged.
Placed put_source(Database& database, const Content& content);
void drop_source(Database& database, const StoredSource& source, const LostPieces& lost);

std::optional<StoredSource> source_at(Database& database, std::int64_t row);
std::optional<StoredSource> source_after(Database& database, std::int64_t row);
std::optional<StoredSource> source_with_hash(Database& database, std::string_view hash);
// The source that an id or the start of one names. Throws if there is not exactly one.
StoredSource source_with_id(Database& database, const std::string& id);

// What its bytes take in the store.
std::uint64_t packed_size(Database& database, const StoredSource& source);

Error not_stored(const std::string& reference);

enum class Check {
  hash,
  checksums,  // Only those of the pieces: many times faster, and as good against accidents.
};

// Hands over the bytes, piece by piece. Throws an integrity Error, at the latest after the last.
void read_source(Database& database, const StoredSource& source, Check check,
                 const std::function<void(std::string_view)>& take);

// The bytes, checked, with their transcripts. If there are more than `most_in_memory`, the result
// streams them from `file`.
Source load_source(StoreFile& file, Database& database, const StoredSource& source, Check check,
                   std::uint64_t most_in_memory);

}  // namespace verbatim
