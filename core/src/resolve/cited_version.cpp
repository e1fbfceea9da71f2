#include "resolve/cited_version.hpp"

#include <algorithm>
#include <filesystem>

#include "store/names.hpp"
#include "store/store_file.hpp"
#include "store/versions.hpp"

namespace verbatim {
namespace {

Lookup look_up(const Store& store, const std::string& reference) {
  const StoreFile::Connection database = file_of(store).connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  return look_up(*database, reference);
}

// A file is stored under its absolute path, and may have been cited from any folder above it.
bool is_name_of(const Version& version, const std::string& name) {
  if (name.empty() || version.name == name) return !name.empty();
  const std::string path = std::filesystem::path(name).lexically_normal();
  return version.name.starts_with('/') &&
         (version.name.ends_with('/' + path) || version.name == stored_name(name));
}

std::string format_of(const Version& version) { return version.opaque ? "" : version.format; }

}  // namespace

CitedVersion cited_version(const Store& store, const SavedCitation& citation) {
  if (citation.document_id.empty()) {
    throw Error(ErrorKind::usage, "bad-citation", "not a citation: its target has no source");
  }
  const auto [source, versions, is_name] = look_up(store, citation.document_id);
  const std::string id = source.id();
  if (versions.empty()) return {id, id, "", ""};
  const auto named = std::ranges::find_if(
      versions, [&](const Version& version) { return is_name_of(version, citation.name); });
  const Version& version = is_name || named == versions.end() ? versions.front() : *named;
  CitedVersion cited{id, label_of(version, source), format_of(version), version.name};

  const bool is_its_id = citation.name.starts_with("sha256:") && id.starts_with(citation.name);
  if (is_its_id || is_name_of(version, citation.name)) cited.name = citation.name;
  // The same bytes may have been stored in two formats.
  for (const Version& other : versions) {
    if (!is_name && !other.opaque && (cited.format.empty() || other.format == citation.format)) {
      cited.format = other.format;
    }
  }
  return cited;
}

CitedVersion latest_version(const Store& store, const CitedVersion& cited) {
  if (cited.stored_name.empty()) return cited;
  const Lookup latest = look_up(store, cited.stored_name);
  if (const Version& last = latest.versions.front(); last.retired_at != 0) {
    const StoreFile::Connection database = file_of(store).connect();
    LatestVersions all_latest(*database);
    for (const Version& other : versions_of(*database, last.source)) {
      if (other.name.empty() || !all_latest.is_current(other)) continue;
      return {latest.source.id(), other.name, format_of(other), other.name};
    }
    return {cited.id, cited.name, cited.format, cited.stored_name, to_iso_8601(last.retired_at)};
  }
  if (latest.source.id() == cited.id) return cited;
  return {latest.source.id(), cited.name.starts_with("sha256:") ? cited.stored_name : cited.name,
          format_of(latest.versions.front()), cited.stored_name};
}

}  // namespace verbatim
