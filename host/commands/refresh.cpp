#include <fmt/format.h>

#include "options.hpp"
#include "progress.hpp"
#include "store_session.hpp"
#include "terminal.hpp"

namespace verbatim::cli::refresh_command {
namespace {

// Such as "html/2", or "opaque".
std::string reading_in(const Record& record) {
  const Value& profile = record["textProfile"];
  const Value& format = record["document"]["format"];
  if (!profile.is_null()) return profile.string();
  return format.is_null() || format.string() == "raw" ? "opaque" : format.string();
}

// As in `ingest`, a source that is opaque is worth a word only if the user named it.
void report(StoreSession& session, const Record& record, bool was_named) {
  const std::string& source = record["source"].string();
  const Value* previous = record.find("previous");
  if (session.prints_json()) {
    session.print_selected(record);
  } else if (previous != nullptr) {
    session.summarize(
        fmt::format("{} -> {}  {}", reading_in(previous->record()), reading_in(record), source));
  }
  const Value* decline = record.find("decline");
  if (decline == nullptr || (!was_named && (*decline)["code"] == Value("opaque"))) return;
  flush_output();
  complain(source,
           fmt::format("{} ({}): {}",
                       previous != nullptr ? "refreshed, and declined"
                                           : "left as it is, since reading it anew is declined",
                       (*decline)["code"].string(), (*decline)["message"].string()));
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
      const auto take = [&](const Record& record) {
        ++seen;
        if (record.find("previous") != nullptr) ++refreshed;
        progress.advance(record["document"]["byteLength"].integer());
        const auto hidden = progress.hide();
        report(session, record, !references.empty());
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
    .summary = "Detect stored sources again, and move them to the newest text profile",
    .details = "Without an ID or a NAME, the whole store. A source that was opaque may gain text,\n"
               "and none loses it. Ranges in its text may move; saved citations still verify.",
    .example = "verbatim refresh docs/report.docx",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups({{"no-index", "Leave indexing to the next search"}});
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::refresh_command
