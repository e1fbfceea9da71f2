#include "store/format.hpp"

#include <fmt/format.h>

namespace verbatim {
namespace {

constexpr std::int64_t application_id = 0x5642544D;  // "VBTM"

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
