// The file format, which the manual points to. A store is a SQLite file in WAL mode. No column is
// null: what is absent is the empty string, or 0. Times are microseconds since 1970.
//
// The table `findings`, and those whose names start with `search_` or `rendition`, are derived.
// They are no part of the format, and a store opens without them.
#include "store/format.hpp"

#include <fmt/format.h>

namespace verbatim {
namespace {

constexpr std::int64_t application_id = 0x5642544D;  // "VBTM"

// `sources` has a row for each string of bytes, and its `id` is never used again. `hash` is their
// SHA-256 in lower-case hex. The ids of its `pieces` run from `first_piece` without a gap.
//
// A piece's `data` is one zstd frame, with a checksum, of 2^20 bytes of the source. The last piece
// holds the rest, and an empty source has none.
constexpr const char* tables_of_bytes = R"(
CREATE TABLE sources (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash TEXT NOT NULL UNIQUE,
  length INTEGER NOT NULL,
  first_piece INTEGER NOT NULL);
CREATE TABLE pieces (
  id INTEGER PRIMARY KEY,
  source INTEGER NOT NULL,
  data BLOB NOT NULL);
)";

// `versions` says which bytes a name has had, and how they were read:
//
//   name             As bytes, which need not be UTF-8.
//   ingested_at      When it was first ingested.
//   seen_at          When it was last ingested, or the WARC-Date of its record.
//   format, media_type, encoding, opaque
//                    What it was found to be. The format is empty if a detector failed.
//   encoding_option, media_type_hint
//                    The encoding and the Content-Type that were given for it.
//   format_origin    1 if the format was detected, 2 if it was chosen, 0 if that is not known.
//   refreshed_at     When a refresh last changed it.
//   retired_at       When its file, or its place in an outer file, was found to be gone.
//   file_stamp       Tells whether its file has changed since `seen_at`.
//   archive          The name of the web archive that brought it last.
//   record_id, record_date, http_status, truncated, payload_digest
//                    Its record's WARC-Record-ID, WARC-Date, HTTP status, WARC-Truncated and
//                    WARC-Payload-Digest.
//
// The latest version of a name has the greatest `seen_at`, then `ingested_at`, then `id`. Three
// kinds of record rank below all others: one whose URI is no URL; lower, one with another status
// than 200 or 203; and lowest, one that is retired.
//
// `revisits` has the revisit records whose originals are not stored yet, with the id, URL and date
// that each refers to.
//
// `transcripts` has what OCR has read, beside its `source` and under its name as a `part`, such as
// "transcript/3". `data` is one zstd frame of at most 64 MiB, which `hash`, `length` and
// `media_type` describe. `made_by` names the program with its version and settings, and starts with
// "given" if a user has brought it. A transcript never changes, and a part may have several.
constexpr const char* small_tables = R"(
CREATE TABLE {0}.versions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  source INTEGER NOT NULL,
  ingested_at INTEGER NOT NULL,
  seen_at INTEGER NOT NULL,
  format TEXT NOT NULL,
  media_type TEXT NOT NULL,
  encoding TEXT NOT NULL,
  opaque INTEGER NOT NULL,
  encoding_option TEXT NOT NULL,
  media_type_hint TEXT NOT NULL,
  archive TEXT NOT NULL,
  record_id TEXT NOT NULL,
  record_date TEXT NOT NULL,
  format_origin INTEGER NOT NULL,
  refreshed_at INTEGER NOT NULL,
  retired_at INTEGER NOT NULL,
  file_stamp TEXT NOT NULL,
  http_status INTEGER NOT NULL,
  truncated TEXT NOT NULL,
  payload_digest TEXT NOT NULL);
CREATE INDEX {0}.versions_by_name ON versions (name, seen_at, ingested_at);
CREATE INDEX {0}.versions_by_source ON versions (source, name, record_id);
CREATE INDEX {0}.versions_by_record ON versions (record_id) WHERE record_id != '';
CREATE INDEX {0}.versions_by_digest ON versions (payload_digest) WHERE payload_digest != '';
CREATE TABLE {0}.revisits (
  name TEXT NOT NULL,
  record_id TEXT NOT NULL,
  record_date TEXT NOT NULL,
  archive TEXT NOT NULL,
  ingested_at INTEGER NOT NULL,
  http_status INTEGER NOT NULL,
  payload_digest TEXT NOT NULL,
  original_id TEXT NOT NULL,
  original_name TEXT NOT NULL,
  original_date TEXT NOT NULL,
  PRIMARY KEY (name, record_id, record_date)) WITHOUT ROWID;
CREATE TABLE {0}.transcripts (
  source INTEGER NOT NULL,
  part TEXT NOT NULL,
  hash TEXT NOT NULL,
  made_by TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  media_type TEXT NOT NULL,
  length INTEGER NOT NULL,
  data BLOB NOT NULL,
  PRIMARY KEY (source, part, hash, made_by));
)";

// Places in the header of a SQLite file.
constexpr std::string_view magic = "SQLite format 3";
constexpr std::size_t journal_mode_offset = 18;
constexpr std::size_t user_version_offset = 60;
constexpr std::size_t application_id_offset = 68;
constexpr std::size_t header_bytes = 100;

void check_version(const std::string& path, std::int64_t version) {
  if (version < 1) throw not_a_store(path);
  if (version <= current_format) return;
  throw StoreFault(ErrorKind::io, "newer-store",
                   fmt::format("the store {} has format {}, which is newer than this release reads "
                               "({}); upgrade Verbatim",
                               path, version, current_format));
}

}  // namespace

StoreFault not_a_store(const std::string& path) {
  return {ErrorKind::io, "not-a-store", path + " is not a Verbatim store"};
}

std::string empty_store() {
  Database database("in memory", Database::Mode::memory);
  database.script(
      fmt::format("PRAGMA page_size = 8192; PRAGMA application_id = {}; PRAGMA user_version = {};",
                  application_id, current_format));
  database.script(tables_of_bytes);
  create_small_tables(database, "main");
  std::string image = database.image();
  image.replace(journal_mode_offset, 2, "\2\2");  // WAL, which a database in memory cannot choose.
  return image;
}

void create_small_tables(Database& database, std::string_view schema) {
  database.script(fmt::format(small_tables, schema));
}

void index_archives(Database& database) {
  if (database.is_read_only()) return;
  database.script(
      "CREATE INDEX IF NOT EXISTS versions_by_archive ON versions (archive) WHERE archive != ''");
}

// Asking SQLite would let it recover or checkpoint a database that is not ours.
void check_header(Database& database) {
  const std::string header = database.head(header_bytes);
  const auto number_at = [&](std::size_t offset) {
    std::int64_t number = 0;
    for (const char byte : header.substr(offset, 4)) {
      number = number * 256 + static_cast<unsigned char>(byte);
    }
    return number;
  };
  if (!header.starts_with(magic) || number_at(application_id_offset) != application_id) {
    throw not_a_store(database.path());
  }
  check_version(database.path(), number_at(user_version_offset));
}

std::int64_t format_of(Database& database) {
  const std::int64_t version = database.integer("PRAGMA user_version");
  check_version(database.path(), version);
  return version;
}

bool has_derived_table(Database& database, std::string_view name) {
  if (database.integer("SELECT 1 FROM sqlite_temp_schema WHERE name = ?", name) != 0) return true;
  return !database.reads_copies() &&
         database.integer("SELECT 1 FROM sqlite_schema WHERE name = ?", name) != 0;
}

}  // namespace verbatim
