#include <fmt/format.h>

#include "options.hpp"
#include "progress.hpp"
#include "store_session.hpp"
#include "terminal.hpp"
#include "unread.hpp"

namespace verbatim::cli::refresh_command {
namespace {

// Such as "html", "xml in koi8-r" or "opaque".
std::string reading_of(const Value& document) {
  const Value& format = document["format"];
  const Value& encoding = document["encoding"];
  if (format.is_null() || format.string() == "raw") return "opaque";
  if (encoding.is_null() || encoding.string() == "utf-8") return format.string();
  return format.string() + " in " + encoding.string();
}

// As in `ingest`, a source that is no document is worth a word only if the user named it.
void report(StoreSession& session, const Record& version, bool was_named) {
  const std::string& source = version["source"].string();
  const Value* previous = version.find("previous");
  const Value* decline = version.find("decline");
  if (session.prints_json()) {
    session.print_selected(version);
  } else if (previous != nullptr) {
    session.summarize(fmt::format("{} -> {}  {}", reading_of((*previous)["document"]),
                                  reading_of(version["document"]), source));
  }
  if (decline == nullptr) return;
  const Error cause(ErrorKind::decline, (*decline)["code"].string(), "", decline->record());
  if (!was_named && is_no_document(cause)) return;
  flush_output();
  const char* const result = previous != nullptr
                                 ? "refreshed, and declined"
                                 : "left as it is, since reading it anew is declined";
  complain(source, fmt::format("{} ({}): {}", result, (*decline)["code"].string(),
                               (*decline)["message"].string()));
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& references = arguments.operands("", 0);
  RefreshOptions options{.read = read_options(arguments),
                         .index = !arguments.has("no-index"),
                         .jobs = jobs(arguments)};
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    std::uint64_t seen = 0;
    std::uint64_t refreshed = 0;
    {
      Progress progress;
      options.read.ocr.progress = progress.of_ocr();
      const auto take = [&](const Record& version) {
        ++seen;
        if (version.find("previous") != nullptr) ++refreshed;
        progress.advance(version["document"]["byteLength"].integer());
        const auto hidden = progress.hide();
        report(session, version, !references.empty());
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
        "date. A source that was opaque may gain text, and none loses it. Scans that have no\n"
        "transcript yet are read by OCR.",
    .example = "verbatim refresh docs/report.docx",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups({{"no-index", "Leave indexing to the next search"}});
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::refresh_command
