#include <fmt/format.h>

#include "options.hpp"
#include "store_session.hpp"
#include "terminal.hpp"

namespace verbatim::cli::materialize_command {
namespace {

int materialize_one(const Arguments& arguments) {
  const std::string& reference = arguments.operands("an ID or a NAME, or --all", 1, 1).front();
  const std::string output = arguments.value("output").value_or("-");
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    try {
      if (output == "-") {
        session.store().materialize(reference, print_bytes);
      } else {
        session.store().materialize(reference, output);
      }
    } catch (const Error& error) {
      if (is_interruption(error)) throw;
      session.fail(reference, error);
    }
  });
}

int materialize_all(const Arguments& arguments) {
  (void)arguments.operands("", 0, 0);
  const std::string folder = arguments.value("output").value_or("");
  if (folder.empty()) throw usage_error("--all needs a folder to write to: -o DIR");
  const RestoreOptions options{.overwrite = arguments.has("force"), .jobs = jobs(arguments)};
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    std::uint64_t count = 0;
    const auto take = [&](const Record& record) {
      ++count;
      if (session.prints_json()) session.print_selected(record);
    };
    session.store().materialize_all(folder, options, take, session.failures());
    session.summarize(fmt::format("Restored {} in {}", counted(count, "file"), folder));
  });
}

const Registration registration({
    .name = "materialize",
    .rank = 11,
    .operands = "ID|NAME",
    .summary = "Get the original bytes back, checked against their hash",
    .details = "A name stands for its latest version. Bytes go to standard output unless -o is\n"
               "given; on a terminal, control characters are shown as escapes.",
    .example = "verbatim materialize sha256:9f86d081 -o copy.html",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups({{"output", "The file to write; with --all, the folder",
                                      Option::Takes::value, "PATH", 'o'},
                                     {"all", "Restore the latest version of every name"},
                                     {"force", "With --all: overwrite files that exist"}});
        },
    .run =
        [](const Arguments& arguments) {
          return arguments.has("all") ? materialize_all(arguments) : materialize_one(arguments);
        },
});

}  // namespace
}  // namespace verbatim::cli::materialize_command
