#pragma once

#include <sys/stat.h>

#include <memory>
#include <mutex>
#include <string>
#include <vector>
#include <verbatim/store.hpp>

#include "store/database.hpp"

namespace verbatim {

class NameFilter;

// The file of a store: makes it, migrates or refuses one of another format, and lends connections.
class StoreFile : public std::enable_shared_from_this<StoreFile> {
  struct GiveBack {
    StoreFile* file;
    void operator()(Database* database) const;
  };

 public:
  // A connection for one thread. It must not outlive the StoreFile.
  using Connection = std::unique_ptr<Database, GiveBack>;

  StoreFile(const std::string& path, StoreOptions options);

  [[nodiscard]] Connection connect();
  [[nodiscard]] const std::string& path() const { return path_; }
  void check_interruption() const;

  // Whether a file is the store or one of its journal files. Those must never be replaced, and
  // never be opened either: closing any descriptor of a file drops the process's locks on it.
  [[nodiscard]] bool owns(const struct stat& file) const;
  [[nodiscard]] bool owns(const std::string& path) const;

 private:
  [[nodiscard]] std::unique_ptr<Database> open_as_it_is() const;
  [[nodiscard]] std::unique_ptr<Database> open() const;
  [[nodiscard]] std::unique_ptr<Database> open_and_migrate();
  [[nodiscard]] std::unique_ptr<Database> take_idle();

  std::string path_;  // Absolute and without links, as SQLite names the journal files after it.
  std::function<bool()> interrupted_;
  std::shared_ptr<const NameFilter> scope_;  // Null if it is whole.
  bool is_read_only_;
  StoreFault refusal_;  // Why it cannot be written, if it is still in an older format.
  std::mutex mutex_;
  std::vector<std::unique_ptr<Database>> idle_;
};

}  // namespace verbatim
