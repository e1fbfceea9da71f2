#include "options.hpp"
#include "progress.hpp"
#include "store_session.hpp"
#include "tally.hpp"

namespace verbatim::cli::merge_command {
namespace {

const char* name_of(Outcome::Status status) {
  return status == Outcome::Status::added      ? "added"
         : status == Outcome::Status::repaired ? "repaired"
                                               : "already-stored";
}

void report(StoreSession& session, const Outcome& outcome, Progress& progress) {
  progress.advance(outcome.size);
  if (!outcome.problem && !session.prints_json()) return;
  const auto hidden = progress.hide();
  if (outcome.problem) return session.fail(outcome.source, *outcome.problem);
  session.print_selected({{"source", outcome.source},
                          {"documentId", outcome.id},
                          {"status", name_of(outcome.status)}});
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.operands("a STORE");
  const unsigned job_count = jobs(arguments);
  return StoreSession::run(arguments, StoreSession::Missing::create, [&](StoreSession& session) {
    Tally tally;
    for (const std::string& path : paths) {
      try {
        Progress progress;
        const auto take = [&](const Outcome& outcome) {
          tally.add(outcome);
          report(session, outcome, progress);
        };
        session.store().merge(Store(path, {.migrate = false}), take, job_count);
      } catch (const Error& error) {
        if (is_interruption(error)) throw;
        session.fail(path, error);
      }
    }
    tally.print(session, {});
    name_missing_originals(session);
  });
}

const Registration registration({
    .name = "merge",
    .rank = 15,
    .operands = "STORE...",
    .summary = "Add the sources and names of other stores to the store",
    .details = "Every source is checked against its hash. It is safe to interrupt or repeat.",
    .example = "verbatim merge parts/*.db --store all.db",
    .options = [](const auto& /*words*/) { return with_shared_groups(); },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::merge_command
