#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <verbatim/store.hpp>

#include "store_session.hpp"
#include "unread.hpp"

namespace verbatim::cli {

// Counts what `ingest` or `merge` has done, for its summary.
class Tally {
 public:
  void add(const Outcome& outcome);
  void put_off(const Outcome& outcome) { unread_.note_depth(outcome); }
  // Of a web archive. It may be called beside `add`.
  void add_record(const std::string& type);
  [[nodiscard]] bool has_records() const { return !records_.empty(); }
  void print(const StoreSession& session, const std::map<std::string, std::uint64_t>& left_out);

 private:
  using Counts = std::map<std::string, std::uint64_t>;

  std::map<Outcome::Status, std::uint64_t> statuses_;
  std::uint64_t bytes_ = 0;
  Counts formats_;
  Counts failed_;
  Counts not_read_;
  Counts records_;
  Unread unread_;
};

// Names the first few revisit records that the store could not make versions of.
void name_missing_originals(const StoreSession& session);

}  // namespace verbatim::cli
