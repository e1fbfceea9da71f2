#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>
#include <verbatim/store.hpp>

#include "store_session.hpp"

namespace verbatim::cli {

// Whether a decline only says that a file is no document: it is opaque, or a photograph. Any folder
// has such files, so they are counted, and are no failure unless the user names them.
bool is_no_document(const Error& decline);

// The sources of one `ingest` that give no text, by cause, for its summary.
class Unread {
 public:
  // Of each outcome, in their order.
  void add(const Outcome& outcome);
  // For one that is added later.
  void note_depth(const Outcome& outcome);
  void print(const StoreSession& session);

 private:
  struct Cause {
    std::uint64_t count = 0;
    std::vector<std::string> first_names;
    std::string first_message;
  };

  void count(const Outcome& outcome);

  std::optional<Outcome> opaque_;  // The last, until it is known not to hold the next.
  std::map<std::string, Cause> causes_;
};

}  // namespace verbatim::cli
