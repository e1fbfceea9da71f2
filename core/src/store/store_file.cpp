#include "store/store_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <verbatim/output_file.hpp>

#include "store/format.hpp"
#include "store/migration.hpp"
#include "store/names.hpp"
#include "store/scope.hpp"
#include "system/file.hpp"
#include "system/store_files.hpp"

namespace verbatim {
namespace {

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

bool is_missing_or_empty(const std::string& path) {
  struct stat file {};
  if (stat(path.c_str(), &file) != 0) return errno == ENOENT;
  return S_ISREG(file.st_mode) && file.st_size == 0;
}

// The store appears whole, so a process that is killed here leaves no half of one.
void create(const std::string& path) {
  const File folder(::open(folder_of(path).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) throw system_error("cannot create the store " + path);
  while (flock(folder.get(), LOCK_EX) != 0 && errno == EINTR) {
  }
  if (!is_missing_or_empty(path)) return;  // Another process was first.
  // SQLite would play the journal of a deleted store into this one.
  for (const auto suffix : journal_suffixes) unlink((path + std::string(suffix)).c_str());
  // SQLite gives its journal files the permissions of this one.
  OutputFile file(path, OutputFile::Readers::owner);
  file.write(empty_store());
  file.commit();
}

// Even a reader makes journal files. On a read-only store it could not, or would leave read-only
// ones in the way of later writers. Without a journal no writer is at work, so none is needed.
Database::Mode mode_for(const std::string& path, bool is_read_only) {
  const auto allows = [](const std::string& file, int access) {
    return faccessat(AT_FDCWD, file.c_str(), access, AT_EACCESS) == 0;
  };
  const bool writable = allows(path, W_OK) && allows(folder_of(path), W_OK);
  if (!writable && !allows(path + "-wal", F_OK)) return Database::Mode::frozen;
  return is_read_only ? Database::Mode::reading : Database::Mode::shared;
}

bool is_file_of(const std::string& store, const struct stat& file) {
  const auto is_at = [&](std::string_view suffix) {
    struct stat own {};
    return stat((store + std::string(suffix)).c_str(), &own) == 0 && own.st_dev == file.st_dev &&
           own.st_ino == file.st_ino;
  };
  return is_at("") || std::ranges::any_of(journal_suffixes, is_at);
}

}  // namespace

bool belongs_to_store(const std::string& path, const std::string& store) {
  const std::string real_store = real_path(store);
  struct stat file {};
  if (stat(path.c_str(), &file) == 0) return is_file_of(real_store, file);
  return is_name_of_store_file(real_path(path), real_store);
}

StoreFile::StoreFile(const std::string& path, StoreOptions options)
    : path_(real_path(path)),
      interrupted_(std::move(options.interrupted)),
      scope_(options.scope.is_whole() ? nullptr : std::make_shared<NameFilter>(options.scope)),
      is_read_only_(options.read_only || scope_),
      refusal_(read_only_store(path_)) {
  if (options.create && is_missing_or_empty(path_)) create(path_);
  struct stat file {};
  if (stat(path_.c_str(), &file) != 0) {
    if (errno != ENOENT) throw system_error("cannot open the store " + path);
    throw StoreFault(ErrorKind::io, "no-store",
                     fmt::format("there is no store at {}; `ingest` makes one", path));
  }
  if (!S_ISREG(file.st_mode)) throw not_a_store(path);
  if (options.migrate && !is_read_only_) {
    idle_.push_back(open_and_migrate());
  } else {
    idle_.push_back(open());
  }
}

StoreFile::Connection StoreFile::connect() {
  std::unique_ptr<Database> database = take_idle();
  if (!database || database->has_stale_copies()) database = open();
  return {database.release(), {this}};
}

std::unique_ptr<Database> StoreFile::take_idle() {
  const std::lock_guard lock(mutex_);
  if (idle_.empty()) return nullptr;
  std::unique_ptr<Database> database = std::move(idle_.back());
  idle_.pop_back();
  return database;
}

void StoreFile::GiveBack::operator()(Database* database) const {
  const std::lock_guard lock(file->mutex_);
  file->idle_.emplace_back(database);
}

void StoreFile::check_interruption() const {
  if (interrupted_ && interrupted_()) throw interruption();
}

bool StoreFile::owns(const struct stat& file) const { return is_file_of(path_, file); }

bool StoreFile::owns(const std::string& path) const {
  struct stat file {};
  return stat(path.c_str(), &file) == 0 && owns(file);
}

std::unique_ptr<Database> StoreFile::open_as_it_is() const {
  auto database = std::make_unique<Database>(path_, mode_for(path_, is_read_only_), interrupted_);
  check_header(*database);
  // With less than FULL, a power cut could take back a commit that was reported.
  database->script(
      "PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST;  "
      "PRAGMA journal_size_limit = 67108864; PRAGMA cell_size_check = ON;");
  return database;
}

std::unique_ptr<Database> StoreFile::open() const {
  std::unique_ptr<Database> database = open_as_it_is();
  read_through_copies(*database, refusal_);
  if (scope_) keep_to_scope(*database, scope_);
  return database;
}

// A full disk or a damaged index must not keep anyone from their sources. So if the migration
// fails, the store is read as a read-only one is, and only a write is told of the fault.
std::unique_ptr<Database> StoreFile::open_and_migrate() {
  std::unique_ptr<Database> database = open_as_it_is();
  try {
    if (!database->is_read_only()) migrate(*database);
  } catch (const StoreFault& fault) {
    check_interruption();
    refusal_ = fault;
    return open();
  }
  read_through_copies(*database, refusal_);
  return database;
}

}  // namespace verbatim
