#include "ingest/sync.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "source/sha256.hpp"
#include "store/names.hpp"

namespace verbatim {
namespace {

// Another release or another plugin may find text in a file that was opaque, or in one inside it.
std::string digest_of(const Engine& engine, const IngestOptions& options) {
  const ReadOptions& read = options.read;
  const Limits& most = read.limits;
  std::string all = fmt::format("{} {} {} {} {} {} {} {} {} {} {} {} {}", version(), options.unpack,
                                read.format, read.encoding, read.media_type, most.document_bytes,
                                most.depth, most.nodes, most.attributes, most.string_bytes,
                                most.inflated_bytes, most.parts, most.internal_subset_bytes);
  for (const PluginInfo& plugin : engine.plugins()) {
    all += fmt::format(" {} {} {}", plugin.id, plugin.version, plugin.text_profile);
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

enum class Found { file, nothing, unknown };

Found found_at(const std::string& path) {
  struct stat file {};
  if (lstat(path.c_str(), &file) == 0) return S_ISDIR(file.st_mode) ? Found::nothing : Found::file;
  return errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG ? Found::nothing
                                                                      : Found::unknown;
}

}  // namespace

Sync::Sync(const Engine& engine, StoreFile& file, const IngestOptions& options)
    : engine_(engine),
      database_(file.connect()),
      options_(options),
      reading_(digest_of(engine, options)) {}

std::optional<Outcome> Sync::begin(const Input& input) {
  if (input.kind != Input::Kind::file) return std::nullopt;
  const std::string name = stored_name(input.name);
  if (input.error) {
    unreadable_.insert(name);
    return std::nullopt;
  }
  const std::string stamp = stamp_of(input.name, reading_);
  const Transaction snapshot(*database_, Transaction::Kind::read);
  const std::optional<Version> known = latest_named(*database_, name);
  if (!known || known->retired_at != 0 || stamp.empty() || known->file_stamp != stamp) {
    stamps_[name] = stamp;
    return std::nullopt;
  }
  Outcome outcome = outcome_of(Outcome::Status::unchanged, *known);
  outcome.source = input.name;
  return outcome;
}

void Sync::note(const Outcome& outcome) {
  if (outcome.status == Outcome::Status::unchanged) return;
  const std::string name = stored_name(outcome.source);
  const bool is_plugin_fault = outcome.problem && outcome.problem->kind() == ErrorKind::plugin;
  if (outcome.status == Outcome::Status::failed || is_plugin_fault) failed_.insert(name);
  if (outcome.status != Outcome::Status::failed) ids_[name] = outcome.id;
}

void Sync::finish(const Walk& walk, const TakeOutcome& take) {
  Database& database = *database_;
  std::vector<Version> gone;
  {
    const Transaction snapshot(database, Transaction::Kind::read);
    LatestVersions latest(database);
    std::set<std::int64_t> rows;  // One folder may lie in another.
    for (const std::string& folder : walk.folders()) {
      for (Version& version : versions_starting(database, as_folder(stored_name(folder)))) {
        if (latest.is_current(version) && is_gone(version.name) &&
            rows.insert(version.row).second) {
          gone.push_back(std::move(version));
        }
      }
    }
  }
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
  for (const Version& seen : gone) {
    std::optional<Version> version = latest_named(database, seen.name);
    // Another process may have stored it again meanwhile.
    if (!version || version->row != seen.row || version->seen_at != seen.seen_at) continue;
    version->retired_at = std::max(now(), version->seen_at);
    update_version(database, *version);
    outcomes.push_back(outcome_of(Outcome::Status::retired, *version));
  }
  transaction.commit();
  for (Outcome& outcome : outcomes) take(std::move(outcome));
}

Outcome Sync::outcome_of(Outcome::Status status, const Version& version) const {
  const StoredSource source = source_of(*database_, version);
  Outcome outcome{status, version.name, source.id(), source.size, version.format};
  if (options_.describe) {
    LatestVersions latest(*database_);
    outcome.descriptor =
        options_.describe->select(stored_version(*database_, version, latest).record(&engine_));
    outcome.descriptor.add("status", status == Outcome::Status::retired ? "retired" : "unchanged");
  }
  return outcome;
}

// Whether the file of this name has failed, or one inside it.
bool Sync::has_failure_below(const std::string& name) const {
  const std::string inside = name + std::string(inside_mark);
  const auto next = failed_.lower_bound(inside);
  return failed_.contains(name) || (next != failed_.end() && next->starts_with(inside));
}

bool Sync::is_gone(const std::string& name) const {
  if (ids_.contains(name) || found_at(name) != Found::nothing) return false;
  for (std::size_t end = 0; (end = name.find('/', end + 1)) != std::string::npos;) {
    if (unreadable_.contains(name.substr(0, end))) return false;
    if (name[end - 1] != inside_mark.front()) continue;
    // What was unpacked is gone with its outer file, or if that has been unpacked without it.
    const std::string outer = name.substr(0, end - 1);
    if (found_at(outer) == Found::nothing) continue;
    return options_.unpack && ids_.contains(outer) && !has_failure_below(outer);
  }
  return true;
}

}  // namespace verbatim
