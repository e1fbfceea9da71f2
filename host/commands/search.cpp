#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "options.hpp"
#include "store_session.hpp"
#include "terminal.hpp"

namespace verbatim::cli::search_command {
namespace {

// Its highlights count bytes.
std::string highlighted_snippet(const Record& hit, bool in_bold) {
  const std::string_view snippet = hit["snippet"].string();
  std::string shown;
  std::size_t done = 0;
  for (const Value& highlight : hit["highlights"].list()) {
    const auto [start, end] = highlight.range();
    shown += printable(snippet.substr(done, start - done));
    shown += in_bold ? "\x1B[1m" : "**";
    shown += printable(snippet.substr(start, end - start));
    shown += in_bold ? "\x1B[0m" : "**";
    done = end;
  }
  return shown + printable(snippet.substr(done));
}

std::string bytes_of(const Record& hit) {
  const Value* parts = hit.find("parts");
  const Value& place = parts != nullptr ? parts->list().front() : hit["span"];
  return fmt::format("bytes {}:{}{}", place["start"].integer(), place["end"].integer(),
                     parts != nullptr ? " of " + place["name"].string() : "");
}

void print_hit(const Record& hit, bool in_bold) {
  print(printable(fmt::format("{}{}  ({}, {}){}", hit["source"].string(), whereabouts(hit),
                              short_id(hit["documentId"].string()), bytes_of(hit),
                              warning_codes(hit))));
  const char* separator = "\n  ";
  for (const Value& heading : hit["headings"].list()) {
    print(std::exchange(separator, " > ") + printable(heading.string()));
  }
  print(fmt::format("\n  {}\n", highlighted_snippet(hit, in_bold)));
}

int run(const Arguments& arguments) {
  std::string query;
  for (const std::string& word : arguments.operands("a QUERY")) query += word + ' ';
  SearchOptions options{.all_versions = arguments.has("all-versions"),
                        .reindex = arguments.has("reindex"),
                        .records = arguments.has("json") ? record_options(arguments)
                                                         : RecordOptions{{}, OffsetUnit::byte},
                        .limits = read_options(arguments).limits,
                        .jobs = jobs(arguments),
                        .any = arguments.has("any"),
                        .main = arguments.has("main"),
                        .selection = selection(arguments),
                        .after = arguments.value("after").value_or(""),
                        .before = arguments.value("before").value_or(""),
                        .author = arguments.value("author").value_or("")};
  options.top = arguments.number("top", 1).value_or(options.top);
  const bool in_bold = is_terminal(STDOUT_FILENO) && std::getenv("NO_COLOR") == nullptr;

  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    const std::vector<Record> hits =
        session.store().search(engine(arguments), query, options, session.failures());
    for (const Record& hit : hits) {
      if (!session.prints_json() && &hit != &hits.front()) print("\n");
      session.prints_json() ? print_record(hit) : print_hit(hit, in_bold);
    }
    if (!hits.empty()) return;
    complain(options.any ? "nothing was found"
                         : "nothing was found with all of these words; --any ranks by any of them");
    if (!options.after.empty() || !options.before.empty())
      complain("documents that give no date of their own were left out");
    session.raise_exit_code(1);
  });
}

const Registration registration({
    .name = "search",
    .rank = 34,
    .operands = "QUERY",
    .summary = "Find passages in the store, with the source bytes of each hit",
    .details =
        "Without --any, a passage must have all the words and \"phrases\" of the query. Case and\n"
        "accents do not matter, and there are no operators. Put -- before a query that starts\n"
        "with -.",
    .example = "verbatim search --any 'When is the lock closed?' --top 3",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups(
              {{"any", "Rank by any of the words, with their stems: for questions"},
               main_option(),
               {"top", "The number of hits (10)", Option::Takes::value, "N"},
               {"after", "Only documents dated on or after this day, such as 2025-03-01",
                Option::Takes::value, "DATE"},
               {"before", "Only documents dated before this day", Option::Takes::value, "DATE"},
               {"author", "Only documents with an author that has these words",
                Option::Takes::value, "NAME"},
               {"all-versions", "Also search earlier versions, and names that a sync has retired"},
               {"reindex", "Build the index anew first"}},
              search_group());
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::search_command
