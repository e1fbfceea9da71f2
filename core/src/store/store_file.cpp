#include "store/store_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <verbatim/output_file.hpp>

#include "store/names.hpp"
#include "system/file.hpp"

namespace verbatim {
namespace {

constexpr std::int64_t application_id = 0x5642544D;  // "VBTM"
constexpr std::int64_t format_version = 1;

// docs/store.md describes these tables, and every later release must read them.
constexpr const char* schema = R"(
CREATE TABLE sources (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash TEXT NOT NULL UNIQUE,
  length INTEGER NOT NULL,
  first_piece INTEGER NOT NULL);
CREATE TABLE pieces (
  id INTEGER PRIMARY KEY,
  source INTEGER NOT NULL,
  data BLOB NOT NULL);
CREATE TABLE versions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  source INTEGER NOT NULL,
  ingested_at INTEGER NOT NULL,
  seen_at INTEGER NOT NULL,
  format TEXT NOT NULL,
  media_type TEXT NOT NULL,
  encoding TEXT NOT NULL,
  opaque INTEGER NOT NULL,
  encoding_option TEXT NOT NULL,
  media_type_hint TEXT NOT NULL,
  archive TEXT NOT NULL,
  record_id TEXT NOT NULL,
  record_date TEXT NOT NULL);
CREATE INDEX versions_by_name ON versions (name, seen_at, ingested_at);
CREATE INDEX versions_by_source ON versions (source, name, record_id);
)";

// Places in the header of a SQLite file.
constexpr std::string_view magic = "SQLite format 3";
constexpr std::size_t journal_mode_offset = 18;
constexpr std::size_t user_version_offset = 60;
constexpr std::size_t application_id_offset = 68;
constexpr std::size_t header_bytes = 100;

constexpr std::array<const char*, 2> journal_suffixes = {"-wal", "-shm"};

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

bool is_missing_or_empty(const std::string& path) {
  struct stat file {};
  if (stat(path.c_str(), &file) != 0) return errno == ENOENT;
  return S_ISREG(file.st_mode) && file.st_size == 0;
}

std::string empty_store() {
  Database database("in memory", Database::Mode::memory);
  database.script(
      fmt::format("PRAGMA page_size = 8192; PRAGMA application_id = {};"
                  "PRAGMA user_version = {}; {}",
                  application_id, format_version, schema));
  std::string image = database.image();
  image.replace(journal_mode_offset, 2, "\2\2");  // WAL, which a database in memory cannot choose.
  return image;
}

// The store appears whole, so a process that is killed here leaves no half of one.
void create(const std::string& path) {
  const File folder(::open(folder_of(path).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) throw system_error("cannot create the store " + path);
  while (flock(folder.get(), LOCK_EX) != 0 && errno == EINTR) {
  }
  if (!is_missing_or_empty(path)) return;  // Another process was first.
  // SQLite would play the journal of a deleted store into this one.
  for (const char* suffix : journal_suffixes) unlink((path + suffix).c_str());
  OutputFile file(path);
  file.write(empty_store());
  file.commit();
}

StoreFault not_a_store(const std::string& path) {
  return {ErrorKind::io, "not-a-store", path + " is not a Verbatim store"};
}

void check_version(const std::string& path, std::int64_t version) {
  if (version < 1) throw not_a_store(path);
  if (version <= format_version) return;
  throw StoreFault(ErrorKind::io, "newer-store",
                   fmt::format("the store {} has format {}, which is newer than this release reads "
                               "({}); upgrade Verbatim",
                               path, version, format_version));
}

// Asking SQLite would let it recover or checkpoint a database that is not ours.
void check_header(const std::string& path, std::string_view header) {
  const auto number_at = [&](std::size_t offset) {
    std::int64_t number = 0;
    for (const char byte : header.substr(offset, 4)) {
      number = number * 256 + static_cast<unsigned char>(byte);
    }
    return number;
  };
  if (!header.starts_with(magic) || number_at(application_id_offset) != application_id) {
    throw not_a_store(path);
  }
  check_version(path, number_at(user_version_offset));
}

// Even a reader makes journal files. On a read-only store it could not, or would leave read-only
// ones in the way of later writers. Without a journal no writer is at work, so none is needed.
Database::Mode mode_for(const std::string& path) {
  const auto allows = [](const std::string& file, int access) {
    return faccessat(AT_FDCWD, file.c_str(), access, AT_EACCESS) == 0;
  };
  const bool writable = allows(path, W_OK) && allows(folder_of(path), W_OK);
  return writable || allows(path + "-wal", F_OK) ? Database::Mode::shared : Database::Mode::frozen;
}

}  // namespace

StoreFile::StoreFile(const std::string& path, StoreOptions options)
    : path_(real_path(path)), interrupted_(std::move(options.interrupted)) {
  if (options.create && is_missing_or_empty(path_)) create(path_);
  struct stat file {};
  if (stat(path_.c_str(), &file) != 0) {
    if (errno != ENOENT) throw system_error("cannot open the store " + path);
    throw StoreFault(ErrorKind::io, "no-store",
                     fmt::format("there is no store at {}; `ingest` makes one", path));
  }
  if (!S_ISREG(file.st_mode)) throw not_a_store(path);
  idle_.push_back(open());
}

StoreFile::Connection StoreFile::connect() {
  std::unique_lock lock(mutex_);
  if (idle_.empty()) {
    lock.unlock();
    return {open().release(), {this}};
  }
  Connection connection(idle_.back().release(), {this});
  idle_.pop_back();
  return connection;
}

void StoreFile::GiveBack::operator()(Database* database) const {
  const std::lock_guard lock(file->mutex_);
  file->idle_.emplace_back(database);
}

void StoreFile::check_interruption() const {
  if (interrupted_ && interrupted_()) throw interruption();
}

bool StoreFile::owns(const struct stat& file) const {
  const auto is_at = [&](const char* suffix) {
    struct stat own {};
    return stat((path_ + suffix).c_str(), &own) == 0 && own.st_dev == file.st_dev &&
           own.st_ino == file.st_ino;
  };
  return is_at("") || std::any_of(journal_suffixes.begin(), journal_suffixes.end(), is_at);
}

bool StoreFile::owns(const std::string& path) const {
  struct stat file {};
  return stat(path.c_str(), &file) == 0 && owns(file);
}

std::unique_ptr<Database> StoreFile::open() const {
  auto database = std::make_unique<Database>(path_, mode_for(path_), interrupted_);
  check_header(path_, database->head(header_bytes));
  check_version(path_, database->integer("PRAGMA user_version"));  // It may be in the journal.
  // With less than FULL, a power cut could take back a commit that was reported.
  database->script(
      "PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST;  "
      "PRAGMA journal_size_limit = 67108864; PRAGMA cell_size_check = ON;");
  return database;
}

}  // namespace verbatim
