#include "store/format.hpp"

#include <fmt/format.h>

namespace verbatim {
namespace {

constexpr std::int64_t application_id = 0x5642544D;  // "VBTM"
constexpr std::int64_t newest_format = 2;

constexpr const char* format_1 = R"(
CREATE TABLE sources (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash TEXT NOT NULL UNIQUE,
  length INTEGER NOT NULL,
  first_piece INTEGER NOT NULL);
CREATE TABLE pieces (
  id INTEGER PRIMARY KEY,
  source INTEGER NOT NULL,
  data BLOB NOT NULL);
CREATE TABLE versions (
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
  record_date TEXT NOT NULL);
CREATE INDEX versions_by_name ON versions (name, seen_at, ingested_at);
CREATE INDEX versions_by_source ON versions (source, name, record_id);
)";

// Columns are only ever added, at the end, with a default that is true of the rows that are there.
// So no row is rewritten, and `SELECT *` reads either format, even while another process migrates.
constexpr const char* from_1_to_2 = R"(
ALTER TABLE versions ADD COLUMN text_profile INTEGER NOT NULL DEFAULT 1;
ALTER TABLE versions ADD COLUMN format_origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE versions ADD COLUMN refreshed_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE versions ADD COLUMN retired_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE versions ADD COLUMN file_stamp TEXT NOT NULL DEFAULT '';
ALTER TABLE versions ADD COLUMN http_status INTEGER NOT NULL DEFAULT 0;
ALTER TABLE versions ADD COLUMN truncated TEXT NOT NULL DEFAULT '';
ALTER TABLE versions ADD COLUMN payload_digest TEXT NOT NULL DEFAULT '';
CREATE INDEX versions_by_record ON versions (record_id) WHERE record_id != '';
CREATE INDEX versions_by_digest ON versions (payload_digest) WHERE payload_digest != '';
CREATE TABLE revisits (
  name TEXT NOT NULL,
  record_id TEXT NOT NULL,
  record_date TEXT NOT NULL,
  archive TEXT NOT NULL,
  ingested_at INTEGER NOT NULL,
  http_status INTEGER NOT NULL,
  media_type_hint TEXT NOT NULL,
  payload_digest TEXT NOT NULL,
  original_id TEXT NOT NULL,
  original_name TEXT NOT NULL,
  original_date TEXT NOT NULL,
  PRIMARY KEY (name, record_id, record_date)) WITHOUT ROWID;
PRAGMA user_version = 2;
)";

// Places in the header of a SQLite file.
constexpr std::string_view magic = "SQLite format 3";
constexpr std::size_t journal_mode_offset = 18;
constexpr std::size_t user_version_offset = 60;
constexpr std::size_t application_id_offset = 68;
constexpr std::size_t header_bytes = 100;

void check_version(const std::string& path, std::int64_t version) {
  if (version < 1) throw not_a_store(path);
  if (version <= newest_format) return;
  throw StoreFault(ErrorKind::io, "newer-store",
                   fmt::format("the store {} has format {}, which is newer than this release reads "
                               "({}); upgrade Verbatim",
                               path, version, newest_format));
}

// Asking SQLite would let it recover or checkpoint a database that is not ours.
void check_header(const std::string& path, std::string_view header) {
  const auto number_at = [&](std::size_t offset) {
    std::int64_t number = 0;
    for (const char byte : header.substr(offset, 4)) {
      number = number * 256 + static_cast<unsigned char>(byte);
    }
    return number;
  };
  if (!header.starts_with(magic) || number_at(application_id_offset) != application_id) {
    throw not_a_store(path);
  }
  check_version(path, number_at(user_version_offset));
}

}  // namespace

StoreFault not_a_store(const std::string& path) {
  return {ErrorKind::io, "not-a-store", path + " is not a Verbatim store"};
}

std::string empty_store() {
  Database database("in memory", Database::Mode::memory);
  database.script(fmt::format("PRAGMA page_size = 8192; PRAGMA application_id = {}; {} {}",
                              application_id, format_1, from_1_to_2));
  std::string image = database.image();
  image.replace(journal_mode_offset, 2, "\2\2");  // WAL, which a database in memory cannot choose.
  return image;
}

void check_format(Database& database) {
  check_header(database.path(), database.head(header_bytes));
  format_of(database);  // A newer one may be in the journal.
}

std::int64_t format_of(Database& database) {
  const std::int64_t version = database.integer("PRAGMA user_version");
  check_version(database.path(), version);
  return version;
}

void migrate(Database& database) {
  if (format_of(database) == 1) database.script(from_1_to_2);
}

}  // namespace verbatim
