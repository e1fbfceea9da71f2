#include "ingest/sync.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <verbatim/remedy.hpp>

#include "ingest/retirement.hpp"
#include "ingest/unpacker.hpp"
#include "ocr/unread_scans.hpp"
#include "source/sha256.hpp"
#include "store/containment.hpp"
#include "store/names.hpp"

namespace verbatim {
namespace {

// Another release or another plugin may find text in a file that was opaque, or in one inside it.
std::string digest_of(const Engine& engine, const Walk& walk, const IngestOptions& options) {
  const ReadOptions& read = options.read;
  const Limits& most = read.limits;
  std::string all =
      fmt::format("{} {} {} {} {} {} {} {} {} {} {} {} {} {} {}", version(), options.unpack,
                  options.open_containers, read.fallback, read.format, read.encoding,
                  read.media_type, most.document_bytes, most.depth, most.nodes, most.attributes,
                  most.string_bytes, most.inflated_bytes, most.parts, most.internal_subset_bytes);
  all += fmt::format(" {} {}", static_cast<int>(read.ocr.mode), read.ocr.languages);
  for (const PluginInfo& plugin : engine.plugins()) {
    all += fmt::format(" {} {} {}", plugin.id, plugin.version, plugin.text_profile);
  }
  if (options.opens_containers()) {
    for (const std::string& pattern : walk.options().exclude) all += '\n' + pattern;
  }
  return sha256(all).substr(0, 8);
}

// It changes whenever the file does. Empty if the file is so new that a change could still come
// within the same tick of the file system's clock.
std::string stamp_of(const std::string& path, std::string_view reading) {
  struct stat file {};
  if (stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) return {};
  const Timestamp tick = file.st_ctim.tv_nsec == 0 ? 2 * one_second : one_second / 50;
  if (now() - (file.st_ctim.tv_sec * one_second + file.st_ctim.tv_nsec / 1000) < tick) return {};
  return fmt::format("{} {} {}.{} {}.{} {}", file.st_ino, file.st_size, file.st_mtim.tv_sec,
                     file.st_mtim.tv_nsec, file.st_ctim.tv_sec, file.st_ctim.tv_nsec, reading);
}

// A package may be installed by the next sync, or the machine be less busy.
bool lacks_ocr(const Outcome& outcome) {
  return std::ranges::count(outcome.warnings, "ocr-failed", &Warning::code) > 0 ||
         (outcome.problem && is_failure_of_ocr(*outcome.problem));
}

enum class Found { file, nothing, unknown };

Found found_at(const std::string& path) {
  struct stat file {};
  if (lstat(path.c_str(), &file) == 0) return S_ISDIR(file.st_mode) ? Found::nothing : Found::file;
  return errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG ? Found::nothing
                                                                      : Found::unknown;
}

Error empty_folder() {
  return {ErrorKind::io, "empty-folder",
          "it holds no files, as when a disk is not mounted, so nothing in it is retired; " +
              mention(Remedy::allow_empty) + " retires it all"};
}

}  // namespace

Sync::Sync(const Engine& engine, StoreFile& file, const Walk& walk, const IngestOptions& options)
    : engine_(engine),
      database_(file.connect()),
      walk_(walk),
      options_(options),
      reading_(digest_of(engine, walk, options)) {}

std::optional<Outcome> Sync::begin(const Input& input) {
  if (input.kind != Input::Kind::file) return std::nullopt;
  if (input.in_folder && !walk_.folders().empty())
    folders_with_files_.insert(walk_.folders().back());
  const std::string name = stored_name(input.name);
  if (input.error) {
    unreadable_.insert(name);
    return std::nullopt;
  }
  // Like any web archive it is always read, since it may share records with one that is gone.
  const bool is_always_read = (options_.unpack && is_wacz(name)) || options_.transcript;
  const std::string stamp = is_always_read ? "" : stamp_of(input.name, reading_);
  const Transaction snapshot(*database_, Transaction::Kind::read);
  const std::optional<Version> known = latest_named(*database_, name);
  if (!known || known->retired_at != 0 || stamp.empty() || known->file_stamp != stamp) {
    stamps_[name] = stamp;
    return std::nullopt;
  }
  Outcome outcome =
      outcome_of_unread(engine_, *database_, Outcome::Status::unchanged, *known, options_);
  outcome.source = input.name;
  return outcome;
}

void Sync::note(const Outcome& outcome) {
  if (outcome.status == Outcome::Status::unchanged) return;
  const std::string name = stored_name(outcome.source);
  const bool has_error = outcome.problem && outcome.problem->kind() != ErrorKind::decline;
  if (outcome.status == Outcome::Status::failed || has_error || lacks_ocr(outcome)) {
    failed_.insert(name);
  }
  if (outcome.status != Outcome::Status::failed) ids_[name] = outcome.id;
}

std::vector<Version> Sync::find_gone(const TakeOutcome& take) {
  std::map<std::int64_t, Version> gone;  // By row, since one folder may lie in another.
  std::vector<std::int64_t> spared;
  for (const std::string& folder : walk_.folders()) {
    std::vector<std::int64_t> rows;
    bool is_empty = !folders_with_files_.contains(folder);
    {
      const Transaction snapshot(*database_, Transaction::Kind::read);
      LatestVersions latest(*database_);
      each_version_below(*database_, stored_name(folder), [&](Version version) {
        if (!is_in_force(version, latest)) return;
        if (is_gone(version)) {
          rows.push_back(version.row);
          gone.emplace(rows.back(), std::move(version));
        } else {
          is_empty = false;  // Its files are only excluded.
        }
      });
    }
    if (!is_empty || rows.empty() || options_.allow_empty) continue;
    spared.insert(spared.end(), rows.begin(), rows.end());
    take({.source = folder, .problem = empty_folder()});
  }
  for (const std::int64_t row : spared) gone.erase(row);
  std::vector<Version> versions;
  versions.reserve(gone.size());
  for (auto& [row, version] : gone) versions.push_back(std::move(version));
  std::ranges::stable_sort(versions, {}, &Version::name);
  return versions;
}

void Sync::finish(const TakeOutcome& take) {
  Database& database = *database_;
  const std::vector<Version> gone = find_gone(take);
  if (gone.empty() && stamps_.empty()) return;

  std::vector<Outcome> outcomes;
  Transaction transaction(database, Transaction::Kind::write);
  for (const auto& [name, stamp] : stamps_) {
    std::optional<Version> version = latest_named(database, name);
    if (!version || has_failure_below(name) || source_of(database, *version).id() != ids_[name])
      continue;
    version->file_stamp = stamp;
    update_version(database, *version);
  }
  LatestVersions latest(database);
  for (const Version& seen : gone) {
    std::optional<Version> version = version_at(database, seen.row);
    // Another process may have stored it again meanwhile.
    if (!version || version->seen_at != seen.seen_at || !is_in_force(*version, latest) ||
        version->provenance.archive != seen.provenance.archive) {
      continue;
    }
    retire(database, *version);
    outcomes.push_back(
        outcome_of_unread(engine_, database, Outcome::Status::retired, *version, options_));
  }
  transaction.commit();
  for (Outcome& outcome : outcomes) take(std::move(outcome));
}

// Whether the file of this name has failed, or one inside it.
bool Sync::has_failure_below(const std::string& name) const {
  const std::string inside = name + std::string(inside_mark);
  const auto next = failed_.lower_bound(inside);
  return failed_.contains(name) || (next != failed_.end() && next->starts_with(inside));
}

// What was unpacked is gone with its outer file. MemberSync knows if that has only lost it.
bool Sync::is_gone(const Version& version) const {
  const std::vector<std::string> outers = outer_names(version);
  const std::string& name = outers.empty() ? version.name : outers.front();
  if (ids_.contains(name) || found_at(name) != Found::nothing) return false;
  for (std::size_t end = 0; (end = name.find('/', end + 1)) != std::string::npos;) {
    if (unreadable_.contains(name.substr(0, end))) return false;
  }
  return true;
}

}  // namespace verbatim
