// Store::remove: takes versions out, with the bytes and the index entries that only they needed.
#include <verbatim/store.hpp>

#include "search/index.hpp"
#include "store/names.hpp"
#include "store/sources.hpp"
#include "store/store_file.hpp"
#include "store/versions.hpp"

namespace verbatim {
namespace {

// Has SQLite overwrite what is deleted, which ordinary writing is spared.
class Erasing {
 public:
  explicit Erasing(Database& database) : database_(database) {
    database_.script("PRAGMA secure_delete = ON");
  }
  Erasing(const Erasing&) = delete;
  Erasing& operator=(const Erasing&) = delete;
  ~Erasing() {
    try {
      database_.script("PRAGMA secure_delete = FAST");
    } catch (const Error&) {  // The connection is only slower for it.
    }
  }

 private:
  Database& database_;
};

// Rewriting the file then costs less than the removals did. It is only tidying, so it may fail.
void shrink_if_mostly_free(Database& database) {
  try {
    if (2 * database.integer("PRAGMA freelist_count") > database.integer("PRAGMA page_count")) {
      database.script("VACUUM");
    }
  } catch (const StoreFault&) {
  }
}

// What a reference means to `remove`.
struct Doomed {
  std::vector<Version> versions;
  std::set<std::int64_t> sources = {};  // An id may have no version.
};

Doomed doomed_by(Database& database, const std::string& reference) {
  Doomed doomed;
  const auto add_starting = [&](const std::string& start) {
    for (Version& version : versions_starting(database, start))
      doomed.versions.push_back(std::move(version));
  };
  try {
    Referent referent = look_up(database, reference);
    doomed = {std::move(referent.versions), {referent.source.row}};
    if (referent.is_name) add_starting(doomed.versions.front().name + std::string(inside_mark));
  } catch (const Error& error) {
    if (error.code() != "not-stored" || reference.empty() || reference.starts_with(id_prefix))
      throw;
    add_starting(as_folder(reference));
    if (doomed.versions.empty()) add_starting(as_folder(stored_name(reference)));
    if (doomed.versions.empty()) throw;
  }
  for (const Version& version : doomed.versions) doomed.sources.insert(version.source);
  return doomed;
}

std::vector<Record> records_of(Database& database, const Doomed& doomed) {
  std::vector<Record> records;
  records.reserve(doomed.versions.size());
  for (const Version& version : doomed.versions) records.push_back(record_of(database, version));
  return records;
}

std::vector<Record> remove_one(Database& database, const std::string& reference,
                               const RemoveOptions& options) {
  LostPieces lost;
  {
    const Transaction snapshot(database, Transaction::Kind::read);
    const Doomed doomed = doomed_by(database, reference);
    if (options.dry_run) return records_of(database, doomed);
    for (const std::int64_t row : doomed.sources) {
      if (const auto source = source_at(database, row)) find_lost_pieces(database, *source, lost);
    }
  }
  const Erasing erasing(database);
  Transaction transaction(database, Transaction::Kind::write);
  const Doomed doomed = doomed_by(database, reference);
  std::vector<Record> removed = records_of(database, doomed);
  for (const Version& version : doomed.versions) drop_version(database, version);
  for (const std::int64_t row : doomed.sources) {
    const std::optional<StoredSource> source = source_at(database, row);
    if (!source || is_named(database, row)) continue;
    drop_source(database, *source, lost);
    forget_source(database, row);
  }
  transaction.commit();
  return removed;
}

}  // namespace

void Store::remove(const std::vector<std::string>& references, const RemoveOptions& options,
                   const std::function<void(Record)>& take, const TakeProblem& problem) const {
  const StoreFile::Connection database = file_->connect();
  for (const std::string& reference : references) {
    std::vector<Record> removed;
    try {
      removed = remove_one(*database, reference, options);
    } catch (const Error& error) {
      if (error.code() == "interrupted") throw;
      problem(reference, error);
    }
    for (Record& record : removed) take(std::move(record));
  }
  if (!options.dry_run) shrink_if_mostly_free(*database);
}

std::vector<Record> Store::remove(const std::string& reference) const {
  std::vector<Record> removed;
  remove(
      {reference}, {}, [&](Record record) { removed.push_back(std::move(record)); },
      [](const std::string& /*source*/, const Error& error) { throw Error(error); });
  return removed;
}

}  // namespace verbatim
