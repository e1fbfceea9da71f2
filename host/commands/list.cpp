#include <fmt/format.h>

#include "options.hpp"
#include "progress.hpp"
#include "store_session.hpp"
#include "terminal.hpp"

namespace verbatim::cli::list_command {
namespace {

void print_line(const StoredVersion& version) {
  const StoredDocument& document = version.document;
  std::string line = fmt::format("{}  {}  {:>8}  {:<8}  {}", short_id(document.id()),
                                 version.ingested_at, in_units(document.size),
                                 document.format.empty() ? "-" : document.format, version.source);
  if (const std::int64_t status = version.provenance.http_status; status != 0 && status != 200) {
    line += fmt::format("  (HTTP {})", status);
  }
  if (!version.latest) {
    line += "  (earlier version)";
  } else if (version.retired_at) {
    line += "  (retired)";
  }
  print(printable(line) + '\n');
}

void list_missing(const StoreSession& session) {
  for (const Revisit& revisit : session.store().missing_originals()) {
    if (session.prints_json()) {
      session.print_selected(revisit.record());
    } else {
      print(printable(revisit.name + "  refers to " + to_json(revisit.refers_to())) + '\n');
    }
  }
}

int run(const Arguments& arguments) {
  (void)arguments.operands("", 0, 0);
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    if (arguments.has("missing")) return list_missing(session);
    const ListOptions options{.selection = selection(arguments)};
    if (!session.prints_json()) return session.store().list(options, print_line);
    const Engine& loaded = engine(arguments);
    session.store().list(options, [&](const StoredVersion& version) {
      session.print_selected(version.record(loaded));
    });
  });
}

const Registration registration({
    .name = "list",
    .rank = 12,
    .operands = "",
    .summary = "List every version of every name in the store",
    .example = "verbatim list --json --fields document.id",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups(
              {{"missing", "List the revisits of web archives whose originals are not stored"}},
              search_group());
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::list_command
