#include "ingest/container_notes.hpp"

#include <fmt/format.h>

#include "store/findings.hpp"
#include "store/sources.hpp"
#include "system/path.hpp"

namespace verbatim {
namespace {

// It names the member that has failed.
Error failure_inside(const std::string& outer, const Outcome& outcome) {
  const Error& cause = *outcome.problem;
  std::string message = cause.what();
  const std::size_t mark = outcome.source.rfind(inside_mark);
  if (outcome.source != outer && mark != std::string::npos) {
    message = outcome.source.substr(mark + inside_mark.size()) + ": " + message;
  }
  return {ErrorKind::decline, cause.code(), message};
}

}  // namespace

void ContainerNotes::note(const Outcome& outcome) {
  close_down_to(outcome.depth);
  open_.resize(outcome.depth);
  const bool has_failed = outcome.status == Outcome::Status::failed;
  if (!open_.empty()) {
    Note& outer = open_.back();
    ++outer.members;
    if (has_failed && outer.failures++ == 0) {
      outer.first_failure = failure_inside(outer.name, outcome);
    }
  }
  open_.push_back({has_failed ? "" : outcome.id, outcome.source});
}

void ContainerNotes::close_down_to(std::size_t depth) {
  for (; open_.size() > depth; open_.pop_back()) {
    Note& note = open_.back();
    if (note.members != 0 && !note.id.empty()) closed_.push_back(std::move(note));
  }
}

void ContainerNotes::finish(Database& database) {
  close_down_to(0);
  if (closed_.empty()) return;
  Transaction transaction(database, Transaction::Kind::write);
  for (const Note& note : closed_) {
    std::optional<Error> problem;
    if (const std::optional<Error>& first = note.first_failure) {
      const std::string more =
          note.failures > 1 ? fmt::format(" (and {} more)", note.failures - 1) : "";
      problem = {ErrorKind::decline, first->code(),
                 fmt::format("not all files in it are stored{}: {}", more, first->what())};
    }
    keep_as_opened(database, note.id, problem);
  }
  transaction.commit();
}

}  // namespace verbatim
