#include "store/revisits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "store/format.hpp"
#include "store/names.hpp"
#include "store/store_file.hpp"

namespace verbatim {
namespace {

// Anyone can send a file with a web archive in it. So the records of a nested archive are originals
// only within their outer file, whose name and "!" this gives. For all others it gives ''.
std::string scope_of(std::string_view name, std::string_view archive) {
  return fmt::format("iif(instr({0}, {1} || '!/') = 1, substr({1}, 1, instr({1}, '!/')), '')", name,
                     archive);
}

std::optional<Version> first_where(Database& database, const Revisit& revisit,
                                   const std::string& condition, const auto&... arguments) {
  static const std::string start = fmt::format("SELECT id FROM versions WHERE {} = {} AND ",
                                               scope_of("name", "archive"), scope_of("?1", "?2"));
  return version_at(database, database.integer(start + condition + " LIMIT 1", revisit.name,
                                               revisit.provenance.archive, arguments...));
}

// The last good capture of a name at or before a time.
std::optional<Version> capture_before(Database& database, const Revisit& revisit,
                                      const std::string& name, Timestamp time) {
  return first_where(database, revisit,
                     "name = ? AND seen_at <= ? AND archive != '' AND http_status IN (0, 200, 203) "
                     "ORDER BY seen_at DESC",
                     name, time);
}

std::optional<Version> original_of(Database& database, const Revisit& revisit) {
  const Provenance& own = revisit.provenance;
  std::optional<Version> found;
  if (!revisit.original_id.empty())
    found =
        first_where(database, revisit, "record_id = ? AND record_id != ''", revisit.original_id);
  if (!found && !own.payload_digest.empty() && own.http_status != 304) {
    found = first_where(database, revisit, "payload_digest = ? AND payload_digest != ''",
                        own.payload_digest);
  }
  if (found) return found;

  const std::string& name = revisit.original_name.empty() ? revisit.name : revisit.original_name;
  if (const std::optional<Timestamp> date = from_iso_8601(revisit.original_date)) {
    // The date may be given less exactly than the original has it.
    found =
        first_where(database, revisit,
                    "name = ? AND seen_at >= ? AND seen_at < ? AND archive != '' ORDER BY seen_at",
                    name, *date, *date + one_second);
    const std::string other = found ? found->provenance.payload_digest : "";
    const bool are_comparable =
        !other.empty() && other.size() == own.payload_digest.size() && own.http_status != 304;
    return are_comparable && other != own.payload_digest ? std::nullopt : found;
  }
  // A bare "not modified" speaks of whatever came before.
  const std::optional<Timestamp> date = from_iso_8601(own.date);
  const bool is_bare =
      revisit.original_id.empty() && (own.payload_digest.empty() || own.http_status == 304);
  return is_bare && date ? capture_before(database, revisit, name, *date) : std::nullopt;
}

Version version_of(const Revisit& revisit, Version original) {
  Provenance provenance = revisit.provenance;
  if (provenance.http_status == 0 || provenance.http_status == 304)
    provenance.http_status = original.provenance.http_status;
  provenance.truncated = original.provenance.truncated;
  provenance.payload_digest = original.provenance.payload_digest;
  original.name = revisit.name;
  original.ingested_at = revisit.ingested_at;
  original.seen_at = time_of_record(provenance.date);
  original.provenance = std::move(provenance);
  original.retired_at = 0;
  return original;
}

}  // namespace

void put_revisit(Database& database, const Revisit& revisit) {
  check_format(database);
  const Provenance& from = revisit.provenance;
  database.run(
      "INSERT INTO revisits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT DO UPDATE SET ingested_at = min(ingested_at, excluded.ingested_at)",
      revisit.name, from.record_id, from.date, from.archive, revisit.ingested_at, from.http_status,
      from.payload_digest, revisit.original_id, revisit.original_name, revisit.original_date);
}

void drop_revisits(Database& database, const std::string& name) {
  database.run("DELETE FROM revisits WHERE name = ?", name);
}

void drop_revisits_from(Database& database, const std::string& place) {
  database.run(
      "DELETE FROM revisits WHERE archive = ? OR instr(archive, ?) = 1 OR instr(archive, ?) = 1",
      place, place + std::string(inside_mark), as_folder(place));
}

std::vector<Revisit> waiting_revisits(Database& database) {
  std::vector<Revisit> all;
  Rows rows = database.query(
      "SELECT name, archive, record_id, record_date, http_status, payload_digest, original_id, "
      "original_name, original_date, ingested_at FROM revisits");
  while (rows.next()) {
    all.push_back({.name = rows.string(0),
                   .provenance = {.archive = rows.string(1),
                                  .record_id = rows.string(2),
                                  .date = rows.string(3),
                                  .http_status = rows.integer(4),
                                  .payload_digest = rows.string(5)},
                   .original_id = rows.string(6),
                   .original_name = rows.string(7),
                   .original_date = rows.string(8),
                   .ingested_at = rows.integer(9)});
  }
  return all;
}

std::vector<Version> resolve_revisits(Database& database) {
  std::vector<Version> made;
  if (database.integer("SELECT 1 FROM revisits LIMIT 1") == 0) return made;
  Transaction transaction(database, Transaction::Kind::write);
  std::vector<Revisit> waiting = waiting_revisits(database);
  // One may name another, which is then the earlier.
  std::ranges::stable_sort(
      waiting, {}, [](const Revisit& revisit) { return time_of_record(revisit.provenance.date); });
  for (const Revisit& revisit : waiting) {
    database.check_interruption();
    const std::optional<Version> original = original_of(database, revisit);
    if (!original) continue;
    put_version(database, made.emplace_back(version_of(revisit, *original)));
    database.run("DELETE FROM revisits WHERE name = ? AND record_id = ? AND record_date = ?",
                 revisit.name, revisit.provenance.record_id, revisit.provenance.date);
  }
  transaction.commit();
  return made;
}

std::vector<Record> Store::missing_originals() const {
  std::vector<Record> records;
  for (const Revisit& revisit : waiting_revisits(*file_->connect())) {
    records.push_back(revisit.record());
  }
  return records;
}

}  // namespace verbatim
