#include <fmt/core.h>

#include "options.hpp"
#include "store_session.hpp"

namespace verbatim::cli {
namespace {

void remove_one(StoreSession& session, const std::string& reference) {
  for (const Record& version : session.store().remove(reference)) {
    if (session.prints_json()) {
      session.print_selected(version);
    } else {
      session.summarize(fmt::format("Removed {}  {}", short_id(version["document"]["id"].string()),
                                    version["source"].string()));
    }
  }
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& references = arguments.operands("an ID or a NAME");
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    for (const std::string& reference : references) {
      try {
        remove_one(session, reference);
      } catch (const Error& error) {
        if (is_interruption(error)) throw;
        session.fail(reference, error);
      }
    }
  });
}

const Registration registration({
    .name = "remove",
    .rank = 14,
    .operands = "ID|NAME...",
    .summary = "Remove sources from the store",
    .details = "An id goes with all its names. A name goes with all its versions, and their bytes\n"
               "go unless another name needs them.",
    .example = "verbatim remove docs/draft.html",
    .options = [](const auto& /*words*/) { return with_shared_groups(); },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli
