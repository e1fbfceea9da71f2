#pragma once

#include <sqlite3.h>

#include <atomic>

namespace verbatim::testing {

// While it lives, SQLite's writes and syncs go through it, and fail as it is told. Stores that were
// opened under it must go before it does.
class FaultyDisk {
 public:
  enum class Operation { write, sync };

  struct Fault {
    Operation operation = Operation::write;
    int status = SQLITE_OK;
    int after = 0;       // How many such operations succeed first.
    bool lasts = false;  // Whether all the later ones fail too.
    bool kills = false;  // Whether the process dies in the middle of the write that fails.
  };

  explicit FaultyDisk(Fault fault);
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;
  ~FaultyDisk();

  [[nodiscard]] bool has_failed() const { return count_ > fault_.after; }
  // Whether a power cut now could lose something that was written to a journal.
  [[nodiscard]] bool has_unsynced_journal() const { return unsynced_journal_; }

 private:
  template <bool is_journal>
  static const sqlite3_io_methods* faulty_methods(const sqlite3_io_methods* methods);
  static int open(sqlite3_vfs* vfs, const char* name, sqlite3_file* file, int flags, int* granted);
  int status_of(Operation operation);

  Fault fault_;
  sqlite3_vfs* real_ = sqlite3_vfs_find(nullptr);
  sqlite3_vfs vfs_ = *real_;
  std::atomic<int> count_ = 0;
  std::atomic<bool> unsynced_journal_ = false;
};

}  // namespace verbatim::testing
