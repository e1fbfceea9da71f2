// The Store's ways of reading and removing. The others have files of their own.
#include <fmt/core.h>

#include <verbatim/output_file.hpp>
#include <verbatim/store.hpp>

#include "search/index.hpp"
#include "store/reopen.hpp"
#include "store/sources.hpp"
#include "store/store_file.hpp"
#include "store/versions.hpp"

namespace verbatim {
namespace {

// A longer source is read twice, to check it and then to hand it over.
constexpr std::uint64_t most_materialized_in_memory = std::uint64_t{16} << 20U;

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

Store::Store(const std::string& path, StoreOptions options)
    : file_(std::make_shared<StoreFile>(path, std::move(options))) {}

Document Store::open(const Engine& engine, const std::string& reference,
                     const ReadOptions& options) const {
  const auto [version, source] = [&] {
    const StoreFile::Connection database = file_->connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    const Referent referent = look_up(*database, reference);
    return std::pair{version_to_follow(referent, options),
                     load_source(*file_, *database, referent.source, Check::hash,
                                 options.limits.document_bytes)};
  }();
  return reopen(engine, source.renamed(reference), version, options);
}

void Store::materialize(const std::string& reference,
                        const std::function<void(std::string_view)>& take) const {
  const StoreFile::Connection database = file_->connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  const StoredSource stored = look_up(*database, reference).source;
  const Source checked =
      load_source(*file_, *database, stored, Check::hash, most_materialized_in_memory);
  if (checked.is_whole()) {
    take(checked.bytes());
  } else {
    read_source(*database, stored, Check::checksums, take);
  }
}

void Store::materialize(const std::string& reference, const std::string& path) const {
  if (file_->owns(path)) {
    throw Error(ErrorKind::usage, "is-the-store",
                fmt::format("{} is the store itself; write to another file", path));
  }
  std::optional<OutputFile> output;  // Opened late, as that may block on a pipe.
  materialize(reference, [&](std::string_view bytes) {
    if (!output) output.emplace(path);
    output->write(bytes);
  });
  output->commit();
}

void Store::list(const std::function<void(Record)>& take) const {
  const StoreFile::Connection database = file_->connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  each_version(*database, [&](const Version& version) { take(record_of(*database, version)); });
}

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
