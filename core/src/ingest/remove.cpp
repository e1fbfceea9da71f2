// Store::remove: takes versions out, with the bytes and the index entries that only they needed.
#include <verbatim/store.hpp>

#include "search/index.hpp"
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

LostPieces lost_pieces_of(Database& database, const std::string& reference) {
  const Transaction snapshot(database, Transaction::Kind::read);
  const Referent referent = look_up(database, reference);
  LostPieces lost;
  find_lost_pieces(database, referent.source, lost);
  for (const Version& version : referent.versions) {
    if (version.source != referent.source.row)
      find_lost_pieces(database, source_of(database, version), lost);
  }
  return lost;
}

}  // namespace

std::vector<Record> Store::remove(const std::string& reference) const {
  const StoreFile::Connection database = file_->connect();
  const LostPieces lost = lost_pieces_of(*database, reference);
  const Erasing erasing(*database);
  Transaction transaction(*database, Transaction::Kind::write);
  const Referent referent = look_up(*database, reference);
  std::vector<Record> removed;
  std::vector<std::int64_t> sources = {referent.source.row};
  for (const Version& version : referent.versions) {
    removed.push_back(record_of(*database, version));
    sources.push_back(version.source);
  }
  for (const Version& version : referent.versions) drop_version(*database, version);
  for (const std::int64_t row : sources) {
    const std::optional<StoredSource> source = source_at(*database, row);
    if (!source || is_named(*database, row)) continue;
    drop_source(*database, *source, lost);
    forget_source(*database, row);
  }
  transaction.commit();
  shrink_if_mostly_free(*database);
  return removed;
}

}  // namespace verbatim
