// `ingest --sync`: passes over files that have not changed, and retires the names of those that are
// gone.
#pragma once

#include <map>
#include <set>
#include <verbatim/store.hpp>

#include "store/store_file.hpp"
#include "store/versions.hpp"

namespace verbatim {

// `begin` may run beside `note`, but neither beside itself.
class Sync {
 public:
  Sync(const Engine& engine, StoreFile& file, const Walk& walk, const IngestOptions& options);

  // Call it before an input is read. Gives its outcome if it need not be.
  std::optional<Outcome> begin(const Input& input);
  void note(const Outcome& outcome);
  // Once all is durable. So a sync that is cut short retires nothing, and reads the same again.
  void finish(const TakeOutcome& take);

 private:
  // In the walk's folders, but for those that are refused as empty, of which `take` is told.
  std::vector<Version> find_gone(const TakeOutcome& take);
  [[nodiscard]] bool has_failure_below(const std::string& name) const;
  [[nodiscard]] bool is_gone(const Version& version) const;

  const Engine& engine_;
  StoreFile::Connection database_;
  const Walk& walk_;
  const IngestOptions& options_;
  std::string reading_;  // A digest of all else that decides what a file gives.
  std::map<std::string, std::string> stamps_;  // Of the files that are read, by name.
  std::set<std::string> unreadable_;           // Files and folders that the walk has failed at.
  std::map<std::string, std::string> ids_;     // Of all that is stored, by name.
  std::set<std::string> failed_;
  std::set<std::string> folders_with_files_;  // Of the walk's.
};

}  // namespace verbatim
