#include "store/faulty_disk.hpp"

#include <csignal>

namespace verbatim::testing {
namespace {

FaultyDisk* disk = nullptr;

}  // namespace

FaultyDisk::FaultyDisk(Fault fault) : fault_(fault) {
  disk = this;
  vfs_.zName = "faulty";
  vfs_.xOpen = open;
  sqlite3_vfs_register(&vfs_, 1);
}

FaultyDisk::~FaultyDisk() {
  sqlite3_vfs_unregister(&vfs_);
  sqlite3_vfs_register(real_, 1);
  disk = nullptr;
}

// SQLite gives a database and a journal different methods, and all files of one kind the same.
template <bool is_journal>
const sqlite3_io_methods* FaultyDisk::faulty_methods(const sqlite3_io_methods* methods) {
  static const sqlite3_io_methods* const real = methods;
  static const sqlite3_io_methods faulty = [] {
    sqlite3_io_methods changed = *real;
    changed.xWrite = [](sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
      if (is_journal) disk->unsynced_journal_ = true;
      const int status = disk->status_of(Operation::write);
      if (status == SQLITE_OK) return real->xWrite(file, bytes, size, offset);
      real->xWrite(file, bytes, size / 2, offset);  // A failed write may be a torn one.
      if (disk->fault_.kills) std::raise(SIGKILL);
      return status;
    };
    changed.xSync = [](sqlite3_file*, int) {
      const int status = disk->status_of(Operation::sync);
      if (is_journal && status == SQLITE_OK) disk->unsynced_journal_ = false;
      return status;
    };
    return changed;
  }();
  return &faulty;
}

int FaultyDisk::open(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* granted) {
  const int status = disk->real_->xOpen(disk->real_, name, file, flags, granted);
  if (status != SQLITE_OK) return status;
  if ((flags & SQLITE_OPEN_WAL) != 0) file->pMethods = faulty_methods<true>(file->pMethods);
  if ((flags & SQLITE_OPEN_MAIN_DB) != 0) file->pMethods = faulty_methods<false>(file->pMethods);
  return status;
}

int FaultyDisk::status_of(Operation operation) {
  if (operation != fault_.operation) return SQLITE_OK;
  const int earlier = count_++;
  const bool fails = earlier == fault_.after || (fault_.lasts && earlier > fault_.after);
  return fails ? fault_.status : SQLITE_OK;
}

}  // namespace verbatim::testing
