#include <fmt/format.h>

#include "options.hpp"
#include "progress.hpp"
#include "store_session.hpp"
#include "terminal.hpp"

namespace verbatim::cli::refresh_command {
namespace {

// Such as "html", "xml in koi8-r" or "opaque".
std::string reading_of(const StoredDocument& document) {
  if (document.opaque) return "opaque";
  if (document.encoding.empty() || document.encoding == "utf-8") return document.format;
  return document.format + " in " + document.encoding;
}

// As in `ingest`, a source that is opaque is worth a word only if the user named it.
void report(StoreSession& session, const Engine& loaded, const RefreshedVersion& version,
            bool was_named) {
  const auto& [source, document, previous, decline] = version;
  if (session.prints_json()) {
    session.print_selected(version.record(loaded));
  } else if (previous) {
    session.summarize(
        fmt::format("{} -> {}  {}", reading_of(*previous), reading_of(document), source));
  }
  if (!decline || (!was_named && decline->code() == "opaque")) return;
  flush_output();
  const char* const result =
      previous ? "refreshed, and declined" : "left as it is, since reading it anew is declined";
  complain(source, fmt::format("{} ({}): {}", result, decline->code(), decline->what()));
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& references = arguments.operands("", 0);
  const RefreshOptions options{.read = read_options(arguments),
                               .index = !arguments.has("no-index"),
                               .jobs = jobs(arguments)};
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    std::uint64_t seen = 0;
    std::uint64_t refreshed = 0;
    {
      Progress progress;
      const auto take = [&](const RefreshedVersion& version) {
        ++seen;
        if (version.previous) ++refreshed;
        progress.advance(version.document.size);
        const auto hidden = progress.hide();
        report(session, engine(arguments), version, !references.empty());
      };
      const auto fail = [&](const std::string& source, const Error& error) {
        const auto hidden = progress.hide();
        session.fail(source, error);
      };
      session.store().refresh(engine(arguments), references, options, take, fail);
    }
    session.summarize(fmt::format("Refreshed {} of {}", refreshed, counted(seen, "version")));
  });
}

const Registration registration({
    .name = "refresh",
    .rank = 16,
    .operands = "[ID|NAME...]",
    .summary = "Detect the format and the encoding of stored sources again",
    .details =
        "Without an ID or a NAME, the whole store, whose search index is then brought up to\n"
        "date. A source that was opaque may gain text, and none loses it.",
    .example = "verbatim refresh docs/report.docx",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups({{"no-index", "Leave indexing to the next search"}});
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::refresh_command
