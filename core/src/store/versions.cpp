#include "store/versions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "store/format.hpp"
#include "store/names.hpp"

namespace verbatim {
namespace {

const std::string select_versions = "SELECT * FROM versions ";
const std::string newest_first =
    select_versions + "WHERE name = ? ORDER BY seen_at DESC, ingested_at DESC, id DESC";
constexpr int columns_of_format_1 = 14;

Version version_in(const Rows& rows) {
  Version version{.row = rows.integer(0),
                  .name = rows.string(1),
                  .source = rows.integer(2),
                  .ingested_at = rows.integer(3),
                  .seen_at = rows.integer(4),
                  .format = rows.string(5),
                  .media_type = rows.string(6),
                  .encoding = rows.string(7),
                  .opaque = rows.integer(8) != 0,
                  .text_profile = 1,
                  .encoding_option = rows.string(9),
                  .media_type_hint = rows.string(10),
                  .provenance = {rows.string(11), rows.string(12), rows.string(13)}};
  if (rows.column_count() <= columns_of_format_1) return version;
  version.text_profile = static_cast<std::uint32_t>(rows.integer(14));
  version.format_origin = static_cast<FormatOrigin>(rows.integer(15));
  version.refreshed_at = rows.integer(16);
  version.retired_at = rows.integer(17);
  version.file_stamp = rows.string(18);
  version.provenance.http_status = rows.integer(19);
  version.provenance.truncated = rows.string(20);
  version.provenance.payload_digest = rows.string(21);
  return version;
}

// Over its row, or in a new one if that is 0.
void write(Database& database, const Version& version) {
  const Provenance& from = version.provenance;
  database.run(
      "REPLACE INTO versions VALUES "
      "(nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      version.row, version.name, version.source, version.ingested_at, version.seen_at,
      version.format, version.media_type, version.encoding, version.opaque, version.encoding_option,
      version.media_type_hint, from.archive, from.record_id, from.date,
      static_cast<std::int64_t>(version.text_profile),
      static_cast<std::int64_t>(version.format_origin), version.refreshed_at, version.retired_at,
      version.file_stamp, from.http_status, from.truncated, from.payload_digest);
}

// Whether one store that had seen all that two have seen would read a version as `one` does.
bool has_the_profile(const Version& one, const Version& other) {
  return one.text_profile != other.text_profile &&
         std::tie(other.refreshed_at, one.ingested_at, one.text_profile) <
             std::tie(one.refreshed_at, other.ingested_at, other.text_profile);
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

// A version is the latest of its name only if no other has a higher standing. An error, a redirect
// or a fragment never hides the page itself; nor does a record whose URI is no URL hide a source
// that was given that name.
enum class Standing { not_the_page, not_a_url, full };

Standing standing_of(const Version& version) {
  const std::int64_t status = version.provenance.http_status;
  if (status != 0 && status != 200 && status != 203) return Standing::not_the_page;
  const bool is_url = version.name.find("://") != std::string::npos;
  return version.provenance.archive.empty() || is_url ? Standing::full : Standing::not_a_url;
}

Value null_if_empty(const std::string& text) { return text.empty() ? Value() : Value(text); }

}  // namespace

Record Provenance::record() const {
  Record record{{"name", null_if_empty(archive)},
                {"recordId", null_if_empty(record_id)},
                {"date", null_if_empty(date)}};
  if (http_status != 0) record.add("status", http_status);
  if (!truncated.empty()) record.add("truncated", truncated);
  return record;
}

void Version::note(const Detection& detection, const ReadOptions& options) {
  format = detection.format;
  media_type = detection.media_type;
  encoding = detection.encoding;
  opaque = detection.is_opaque();
  encoding_option = options.encoding;
  media_type_hint = options.media_type;
  format_origin = options.format == format ? FormatOrigin::chosen : FormatOrigin::detected;
}

void Version::join_history(const Version& other) {
  if (std::tie(seen_at, file_stamp) < std::tie(other.seen_at, other.file_stamp)) {
    seen_at = other.seen_at;
    file_stamp = other.file_stamp;
  }
  ingested_at = std::min(ingested_at, other.ingested_at);
  refreshed_at = std::max(refreshed_at, other.refreshed_at);
  retired_at = std::max(retired_at, other.retired_at);
  if (retired_at < seen_at) retired_at = 0;
  // One of the two may come from format 1, which lacks these.
  provenance.http_status = std::max(provenance.http_status, other.provenance.http_status);
  provenance.truncated = std::max(provenance.truncated, other.provenance.truncated);
  provenance.payload_digest = std::max(provenance.payload_digest, other.provenance.payload_digest);
}

void put_version(Database& database, Version version) {
  migrate(database);
  const bool is_fresh = version.ingested_at == 0;
  if (is_fresh) {
    version.ingested_at = now();
    version.seen_at =
        version.provenance.archive.empty()
            ? std::max(version.ingested_at, after_all_versions(database, version.name))
            : time_of_record(version.provenance.date);
  }
  for (Version& known : versions_like(database, version)) {
    const bool same = known.format == version.format && known.encoding == version.encoding;
    if (!same && !known.opaque && !version.opaque) continue;
    if (is_fresh) known.retired_at = 0;  // It is back, whatever the clock says.
    if (same) {
      known.format_origin = std::max(known.format_origin, version.format_origin);
      version.format_origin = known.format_origin;
    }
    if (same ? is_fresh || !has_the_profile(version, known)
             : version.opaque && !known.format.empty()) {
      known.join_history(version);
      return write(database, known);
    }
    // A new row, so that the index takes note of it.
    version.join_history(known);
    drop_version(database, known);
  }
  version.row = 0;
  write(database, version);
}

void update_version(Database& database, const Version& version) {
  migrate(database);
  write(database, version);
}

void drop_version(Database& database, const Version& version) {
  database.run("DELETE FROM versions WHERE id = ?", version.row);
}

std::vector<Version> versions_named(Database& database, const std::string& name) {
  std::vector<Version> versions = all_of(database.query(newest_first, name));
  std::ranges::stable_sort(versions, std::greater(), standing_of);
  return versions;
}

std::vector<Version> versions_of(Database& database, std::int64_t source) {
  return all_of(database.query(
      select_versions + "WHERE source = ? ORDER BY seen_at DESC, ingested_at DESC, id DESC",
      source));
}

std::vector<Version> versions_like(Database& database, const Version& version) {
  // The plus keeps SQLite from walking all the versions of the name, which come in that order.
  return all_of(database.query(
      select_versions + "WHERE source = ? AND name = ? AND record_id = ? ORDER BY +seen_at DESC",
      version.source, version.name, version.provenance.record_id));
}

void each_version_of(Database& database, std::int64_t source,
                     const std::function<bool(Version)>& take) {
  Rows rows = database.query(select_versions + "WHERE source = ? ORDER BY name", source);
  while (rows.next() && take(version_in(rows))) {
  }
}

void each_version(Database& database, const std::function<void(Version)>& take) {
  each_version_from(database, "", [&](Version version) {
    take(std::move(version));
    return true;
  });
}

void each_version_from(Database& database, const std::string& first,
                       const std::function<bool(Version)>& take) {
  Rows rows = database.query(
      select_versions + "WHERE name >= ? ORDER BY name, seen_at, ingested_at, id", first);
  while (rows.next() && take(version_in(rows))) database.check_interruption();
}

std::vector<Version> versions_starting(Database& database, const std::string& start) {
  std::vector<Version> versions;
  each_version_from(database, start, [&](Version version) {
    if (!version.name.starts_with(start)) return false;
    versions.push_back(std::move(version));
    return true;
  });
  return versions;
}

std::optional<Version> latest_named(Database& database, const std::string& name) {
  std::optional<Version> latest;
  for (Rows rows = database.query(newest_first, name); rows.next();) {
    Version version = version_in(rows);
    if (!latest || standing_of(version) > standing_of(*latest)) latest = std::move(version);
    if (standing_of(*latest) == Standing::full) break;
  }
  return latest;
}

std::optional<Version> version_at(Database& database, std::int64_t row) {
  Rows rows = database.query(select_versions + "WHERE id = ?", row);
  return rows.next() ? std::optional(version_in(rows)) : std::nullopt;
}

std::optional<Version> next_with_text(Database& database, std::int64_t after,
                                      const std::function<bool(const Version&)>& test) {
  for (Rows rows =
           database.query(select_versions + "WHERE id > ? AND NOT opaque ORDER BY id", after);
       rows.next();) {
    if (Version version = version_in(rows); !test || test(version)) return version;
  }
  return std::nullopt;
}

bool is_named(Database& database, std::int64_t source) {
  return database.integer("SELECT 1 FROM versions WHERE source = ?", source) != 0;
}

bool LatestVersions::contains(const Version& version) {
  if (version.name.empty()) return true;
  if (version.name != latest_.name)
    latest_ = latest_named(database_, version.name).value_or(Version());
  return version.row == latest_.row;
}

Referent look_up(Database& database, const std::string& reference) {
  if (reference.starts_with(id_prefix)) {
    const StoredSource source = source_with_id(database, reference);
    return {source, versions_of(database, source.row)};
  }
  if (reference.empty()) throw not_stored(reference);
  std::vector<Version> versions = versions_named(database, reference);
  if (versions.empty() || standing_of(versions.front()) != Standing::full) {
    std::vector<Version> of_file = versions_named(database, stored_name(reference));
    if (!of_file.empty()) versions = std::move(of_file);
  }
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

Value text_profile_of(const Version& version) {
  if (version.opaque || version.text_profile == 0) return {};
  return fmt::format("{}/{}", version.format, version.text_profile);
}

Record record_of(Database& database, const Version& version, LatestVersions& latest) {
  const StoredSource source = source_of(database, version);
  Record record{{"source", label_of(version, source)},
                {"document", document_record(version, source)},
                {"ingestedAt", to_iso_8601(version.ingested_at)},
                {"latest", latest.contains(version)},
                {"textProfile", text_profile_of(version)}};
  const Provenance& provenance = version.provenance;
  if (version.retired_at != 0) record.add("retiredAt", to_iso_8601(version.retired_at));
  if (!provenance.archive.empty()) record.add("archive", provenance.record());
  return record;
}

}  // namespace verbatim
