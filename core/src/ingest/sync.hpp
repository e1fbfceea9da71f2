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
  Sync(const Engine& engine, StoreFile& file, const IngestOptions& options);

  // Call it before an input is read. Gives its outcome if it need not be.
  std::optional<Outcome> begin(const Input& input);
  void note(const Outcome& outcome);
  // Once all is durable. So a sync that is cut short retires nothing, and reads the same again.
  void finish(const Walk& walk, const TakeOutcome& take);

 private:
  [[nodiscard]] Outcome outcome_of(Outcome::Status status, const Version& version) const;
  [[nodiscard]] bool has_failure_below(const std::string& name) const;
  [[nodiscard]] bool is_gone(const std::string& name) const;

  const Engine& engine_;
  StoreFile::Connection database_;
  const IngestOptions& options_;
  std::string reading_;  // A digest of all else that decides what a file gives.
  std::map<std::string, std::string> stamps_;  // Of the files that are read, by name.
  std::set<std::string> unreadable_;           // Files and folders that the walk has failed at.
  std::map<std::string, std::string> ids_;     // Of all that is stored, by name.
  std::set<std::string> failed_;
};

}  // namespace verbatim
