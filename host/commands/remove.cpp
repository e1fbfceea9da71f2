#include <fmt/format.h>

#include "options.hpp"
#include "store_session.hpp"

namespace verbatim::cli::remove_command {
namespace {

int run(const Arguments& arguments) {
  const std::vector<std::string>& references = arguments.operands("an ID, a NAME or a FOLDER");
  RemoveOptions options{.dry_run = arguments.has("dry-run")};
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    if (session.prints_json()) options.engine = &engine(arguments);
    const auto report = [&](const Record& version) {
      if (session.prints_json()) return session.print_selected(version);
      session.summarize(fmt::format("{} {}  {}", options.dry_run ? "Would remove" : "Removed",
                                    short_id(version["document"]["id"].string()),
                                    version["source"].string()));
    };
    session.store().remove(references, options, report, session.failures());
  });
}

const Registration registration({
    .name = "remove",
    .rank = 14,
    .operands = "ID|NAME|FOLDER...",
    .summary = "Remove sources from the store",
    .details = "An id goes with all its names. A name goes with all its versions, and their bytes\n"
               "go unless another name needs them. An archive takes its members along, and a\n"
               "member cannot go alone. Citations of them can no longer be checked: to keep\n"
               "those, delete the file and run `ingest --sync`.",
    .example = "verbatim remove docs/draft.html",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups({{"dry-run", "Only say what would be removed"}});
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::remove_command
