#include <fmt/format.h>

#include "documents.hpp"
#include "options.hpp"
#include "progress.hpp"
#include "store_session.hpp"
#include "tally.hpp"
#include "terminal.hpp"
#include "unread.hpp"

namespace verbatim::cli::ingest_command {
namespace {

// Photographs and opaque sources are left to the summary. The latter may turn out to hold the next.
void report(StoreSession& session, const Outcome& outcome, Progress& progress) {
  if (outcome.status == Outcome::Status::retired && !session.prints_json()) {
    const auto hidden = progress.hide();
    return session.summarize("Retired " + outcome.source);
  }
  const std::optional<Error>& problem = outcome.problem;
  const bool names_problem = problem && !is_no_document(*problem);
  if (!session.prints_json() && !names_problem && outcome.warnings.empty()) return;

  const auto hidden = progress.hide();
  if (outcome.status == Outcome::Status::failed) return session.fail(outcome.source, *problem);
  if (outcome.status == Outcome::Status::left_inside) {
    flush_output();
    return complain(outcome.source, fmt::format("not unpacked: {}", problem->what()));
  }
  if (session.prints_json()) print_record(outcome.descriptor);
  flush_output();
  warn(outcome.source, outcome.warnings);
  if (!names_problem) return;
  if (problem->kind() == ErrorKind::decline) {
    complain(outcome.source,
             fmt::format("stored, and declined ({}): {}", problem->code(), problem->what()));
  } else {
    complain(outcome.source, fmt::format("stored, but not read: {}", problem->what()));
    session.raise_exit_code(static_cast<int>(problem->kind()));
  }
}

std::optional<Source> transcript_of(const Arguments& arguments,
                                    const std::vector<std::string>& sources) {
  const std::optional<std::string> path = arguments.value("transcript");
  if (!path) return std::nullopt;
  if (!is_single(sources)) throw usage_error("--transcript goes with a single source");
  try {
    return Source::from_file(*path);
  } catch (const Error& error) {
    throw Error(error.kind(), error.code(), *path + ": " + error.what());
  }
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& sources = arguments.operands("a SOURCE");
  Tally tally;
  IngestOptions options{
      .read = read_options(arguments),
      .name = given_name(arguments, sources).value_or(""),
      .index = !arguments.has("no-index"),
      .unpack = arguments.has("unpack"),
      .describe = arguments.has("json") ? std::optional(record_options(arguments)) : std::nullopt,
      .jobs = jobs(arguments),
      .sync = arguments.has("sync"),
      .count_record = [&](const std::string& type) { tally.add_record(type); },
      .allow_empty = arguments.has("allow-empty"),
      .open_containers = !arguments.has("no-unpack"),
      .transcript = transcript_of(arguments, sources)};
  if (options.unpack && !options.open_containers)
    throw usage_error("give --unpack or --no-unpack, not both");
  if (options.allow_empty && !options.sync) throw usage_error("--allow-empty goes with --sync");

  return StoreSession::run(arguments, StoreSession::Missing::create, [&](StoreSession& session) {
    Walk walk(sources, walk_options(arguments));
    Walk ahead(sources, walk_options(arguments));
    const std::function<bool()> count_one = [&] { return ahead.next().has_value(); };
    try {
      Progress progress(options.unpack ? nullptr : count_one);
      options.read.ocr.progress = progress.of_ocr();
      options.put_off = [&](const Outcome& outcome) { tally.put_off(outcome); };
      session.store().ingest(engine(arguments), walk, options, [&](const Outcome& outcome) {
        tally.add(outcome);
        if (outcome.depth == 0 || options.unpack) progress.advance(outcome.size);
        report(session, outcome, progress);
      });
    } catch (const Error& error) {
      if (error.code() != "output") tally.print(session, walk.left_out());
      throw;
    }
    flush_output();
    warn_of_links(walk);
    tally.print(session, walk.left_out());
    if (tally.has_records()) name_missing_originals(session);
  });
}

const Registration registration({
    .name = "ingest",
    .rank = 10,
    .operands = "SOURCE...",
    .summary = "Keep sources in the store, byte for byte",
    .details = "Any bytes can be stored, and bytes that the store has are not added again. With\n"
               "--json, prints the descriptor of each source once it is safely on the disk.",
    .example = "verbatim ingest docs/ notes.md",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups(
              {{"no-index", "Leave indexing to the first search"},
               {"no-unpack", "Do not also store what is in ZIP, tar, mbox and mail files"},
               {"unpack", "Also open web archives, and ZIP files of any name"},
               {"transcript", "Keep this hOCR or ALTO as the words of a scan", Option::Takes::value,
                "FILE"},
               {"sync", "Pass over unchanged files, and retire the names of files that are gone"},
               {"allow-empty", "With --sync: retire all of a folder that has no files left"}},
              choice_group());
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::ingest_command
