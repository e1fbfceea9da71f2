#include "store/migration.hpp"

#include <fmt/format.h>

#include <array>

#include "store/format.hpp"

namespace verbatim {
namespace {

// Format 1 does not know how a format was come by, and has no refresh, sync, status or revisit.
constexpr const char* copy_format_1 = R"(
INSERT INTO temp.versions SELECT
  id, name, source, ingested_at, seen_at, format, media_type, encoding, opaque, encoding_option,
  media_type_hint, archive, record_id, record_date,
  0, 0, 0, '', 0, '', ''
FROM main.versions;
)";

// Format 2 also has the number of a text profile for each version. That was never what told two
// versions apart, so every row stays.
constexpr const char* copy_format_2 = R"(
INSERT INTO temp.versions SELECT
  id, name, source, ingested_at, seen_at, format, media_type, encoding, opaque, encoding_option,
  media_type_hint, archive, record_id, record_date,
  format_origin, refreshed_at, retired_at, file_stamp, http_status, truncated, payload_digest
FROM main.versions;
INSERT INTO temp.revisits SELECT
  name, record_id, record_date, archive, ingested_at, http_status, payload_digest, original_id,
  original_name, original_date
FROM main.revisits;
)";

constexpr std::array copied_tables{"versions", "revisits", "transcripts"};

// `search_erasure_due` is not among them: a `remove` that was cut short is still to be finished.
constexpr std::array old_tables{"versions",        "revisits",         "search_state",
                                "search_formats",  "search_languages", "search_entries",
                                "search_passages", "search_words"};

// False if there is no need: another process may have migrated the store before this transaction.
bool copy_small_tables(Database& database) {
  const std::int64_t format = format_of(database);
  if (format == current_format) return false;
  create_small_tables(database, "temp");
  database.script(format == 1 ? copy_format_1 : copy_format_2);
  return true;
}

}  // namespace

void migrate(Database& database) {
  if (format_of(database) == current_format) return;
  Transaction transaction(database, Transaction::Kind::write);
  if (!copy_small_tables(database)) return;
  for (const char* table : old_tables) {
    database.script(fmt::format("DROP TABLE IF EXISTS main.{}", table));
  }
  create_small_tables(database, "main");
  for (const char* table : copied_tables) {
    database.script(
        fmt::format("INSERT INTO main.{0} SELECT * FROM temp.{0}; DROP TABLE temp.{0}", table));
  }
  database.script(fmt::format("PRAGMA user_version = {}", current_format));
  transaction.commit();
}

// SQLite looks for a table among the temporary ones first, so no other statement need know.
void read_through_copies(Database& database, const StoreFault& refusal) {
  if (format_of(database) == current_format) return;
  Transaction snapshot(database, Transaction::Kind::read);
  if (!copy_small_tables(database)) return;
  database.rely_on_copies({copied_tables.begin(), copied_tables.end()}, refusal);
  snapshot.commit();
}

}  // namespace verbatim
