#include "store/versions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "store/names.hpp"

namespace verbatim {
namespace {

const std::string select_versions =
    "SELECT id, name, source, ingested_at, seen_at, format, media_type, encoding, opaque,"
    " encoding_option, media_type_hint, archive, record_id, record_date FROM versions ";

Version version_in(const Rows& rows) {
  return {.row = rows.integer(0),
          .name = rows.string(1),
          .source = rows.integer(2),
          .ingested_at = rows.integer(3),
          .seen_at = rows.integer(4),
          .format = rows.string(5),
          .media_type = rows.string(6),
          .encoding = rows.string(7),
          .opaque = rows.integer(8) != 0,
          .encoding_option = rows.string(9),
          .media_type_hint = rows.string(10),
          .provenance = {rows.string(11), rows.string(12), rows.string(13)}};
}

std::vector<Version> all_of(Rows rows) {
  std::vector<Version> versions;
  while (rows.next()) versions.push_back(version_in(rows));
  return versions;
}

// So that a version becomes the latest even if the clock was set back.
Timestamp after_all_versions(Database& database, const std::string& name) {
  return database.integer("SELECT max(seen_at) + 1 FROM versions WHERE name = ?", name);
}

Value null_if_empty(const std::string& text) { return text.empty() ? Value() : Value(text); }

}  // namespace

Record Provenance::record() const {
  return {{"name", null_if_empty(archive)},
          {"recordId", null_if_empty(record_id)},
          {"date", null_if_empty(date)}};
}

void put_version(Database& database, Version version) {
  if (version.ingested_at == 0) {
    version.ingested_at = now();
    version.seen_at =
        from_iso_8601(version.provenance.date)
            .value_or(std::max(version.ingested_at, after_all_versions(database, version.name)));
  }
  const std::vector<Version> alike = all_of(database.query(
      select_versions + "WHERE source = ? AND name = ? AND record_id = ? ORDER BY seen_at DESC",
      version.source, version.name, version.provenance.record_id));
  for (const Version& known : alike) {
    const bool same = known.format == version.format && known.encoding == version.encoding;
    if (!same && !known.opaque && !version.opaque) continue;
    version.ingested_at = std::min(version.ingested_at, known.ingested_at);
    version.seen_at = std::max(version.seen_at, known.seen_at);
    if (same || (version.opaque && !known.format.empty())) {
      database.run("UPDATE versions SET ingested_at = ?, seen_at = ? WHERE id = ?",
                   version.ingested_at, version.seen_at, known.row);
      return;
    }
    drop_version(database, known);
  }
  database.run("INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               version.name, version.source, version.ingested_at, version.seen_at, version.format,
               version.media_type, version.encoding, version.opaque, version.encoding_option,
               version.media_type_hint, version.provenance.archive, version.provenance.record_id,
               version.provenance.date);
}

void drop_version(Database& database, const Version& version) {
  database.run("DELETE FROM versions WHERE id = ?", version.row);
}

std::vector<Version> versions_named(Database& database, const std::string& name) {
  return all_of(database.query(
      select_versions + "WHERE name = ? ORDER BY seen_at DESC, ingested_at DESC, id DESC", name));
}

std::vector<Version> versions_of(Database& database, std::int64_t source) {
  return all_of(database.query(
      select_versions + "WHERE source = ? ORDER BY seen_at DESC, ingested_at DESC, id DESC",
      source));
}

void each_version_read_as(Database& database, std::int64_t source, const std::string& format,
                          const std::string& encoding, const std::function<bool(Version)>& take) {
  Rows rows = database.query(
      select_versions + "WHERE source = ? AND format = ? AND encoding = ? ORDER BY name", source,
      format, encoding);
  while (rows.next() && take(version_in(rows))) {
  }
}

void each_version(Database& database, const std::function<void(Version)>& take) {
  for (Rows rows = database.query(select_versions + "ORDER BY name, seen_at, ingested_at, id");
       rows.next();) {
    database.check_interruption();
    take(version_in(rows));
  }
}

std::optional<Version> version_at(Database& database, std::int64_t row) {
  Rows rows = database.query(select_versions + "WHERE id = ?", row);
  return rows.next() ? std::optional(version_in(rows)) : std::nullopt;
}

std::optional<Version> next_with_text(Database& database, std::int64_t after) {
  Rows rows = database.query(select_versions + "WHERE id > ? AND NOT opaque ORDER BY id", after);
  return rows.next() ? std::optional(version_in(rows)) : std::nullopt;
}

bool is_named(Database& database, std::int64_t source) {
  return database.integer("SELECT 1 FROM versions WHERE source = ?", source) != 0;
}

bool is_latest(Database& database, const Version& version) {
  return version.name.empty() || version.row == database.integer(
                                                    "SELECT id FROM versions WHERE name = ? ORDER "
                                                    "BY seen_at DESC, ingested_at DESC, id DESC",
                                                    version.name);
}

Referent look_up(Database& database, const std::string& reference) {
  if (reference.starts_with(id_prefix)) {
    const StoredSource source = source_with_id(database, reference);
    return {source, versions_of(database, source.row)};
  }
  if (reference.empty()) throw not_stored(reference);
  std::vector<Version> versions = versions_named(database, reference);
  if (versions.empty()) versions = versions_named(database, stored_name(reference));
  if (versions.empty()) throw not_stored(reference);
  return {source_of(database, versions.front()), std::move(versions), true};
}

StoredSource source_of(Database& database, const Version& version) {
  if (std::optional<StoredSource> source = source_at(database, version.source)) return *source;
  throw Error(ErrorKind::integrity, "damaged",
              fmt::format("the store has lost the bytes of {}", version.name));
}

std::string label_of(const Version& version, const StoredSource& source) {
  return version.name.empty() ? source.id() : version.name;
}

std::string label_of(Database& database, const StoredSource& source) {
  const std::vector<Version> versions = versions_of(database, source.row);
  return versions.empty() ? source.id() : label_of(versions.front(), source);
}

Record document_record(const Version& version, const StoredSource& source) {
  return {{"id", source.id()},
          {"contentHash", source.hash},
          {"byteLength", source.size},
          {"format", null_if_empty(version.format)},
          {"mediaType", null_if_empty(version.media_type)},
          {"encoding", null_if_empty(version.encoding)}};
}

Record record_of(Database& database, const Version& version) {
  const StoredSource source = source_of(database, version);
  Record record{{"source", label_of(version, source)},
                {"document", document_record(version, source)},
                {"ingestedAt", to_iso_8601(version.ingested_at)},
                {"latest", is_latest(database, version)}};
  const Provenance& provenance = version.provenance;
  if (!provenance.archive.empty()) record.add("archive", provenance.record());
  return record;
}

}  // namespace verbatim
