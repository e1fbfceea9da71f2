// The tables `sources` and `pieces`: bytes, kept once by their hash. Call these in a transaction.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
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
};

// Bytes on their way in: compressed already, or else still in their source.
struct Content {
  std::string hash;
  std::uint64_t size = 0;
  std::vector<std::string> pieces = {};
  std::optional<Source> source = {};

  // Does what can be done before the store is locked. Bytes that it has are not compressed again.
  static Content of(const Source& source, bool is_stored);
};

struct Placed {
  std::int64_t row = 0;
  Outcome::Status status = Outcome::Status::failed;
};

// Adds bytes that are new. Those that the store has are compared, and replaced if they are damaged.
Placed put_source(Database& database, const Content& content);
void drop_source(Database& database, const StoredSource& source);

std::optional<StoredSource> source_at(Database& database, std::int64_t row);
std::optional<StoredSource> source_after(Database& database, std::int64_t row);
std::optional<StoredSource> source_with_hash(Database& database, std::string_view hash);
// The source that an id or the start of one names. Throws if there is not exactly one.
StoredSource source_with_id(Database& database, const std::string& id);

Error not_stored(const std::string& reference);

enum class Check {
  hash,
  checksums,  // Only those of the pieces: many times faster, and as good against accidents.
};

// Hands over the bytes, piece by piece. Throws an integrity Error, at the latest after the last.
void read_source(Database& database, const StoredSource& source, Check check,
                 const std::function<void(std::string_view)>& take);

// The bytes, checked. If there are more than `most_in_memory`, the result streams them from `file`.
Source load_source(StoreFile& file, Database& database, const StoredSource& source, Check check,
                   std::uint64_t most_in_memory);

}  // namespace verbatim
