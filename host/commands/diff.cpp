#include <fmt/format.h>

#include <verbatim/diff.hpp>

#include "documents.hpp"
#include "options.hpp"
#include "terminal.hpp"

namespace verbatim::cli::diff_command {
namespace {

void print_side(char sign, const Record& side) {
  const std::string_view text = side["text"].string();
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    if (end > at) print(fmt::format("{} {}\n", sign, as_shown(text.substr(at, end - at))));
    at = end + 1;
  }
}

void print_change(const Record& change) {
  const Record& older = change["old"].record();
  const Record& newer = change["new"].record();
  const bool is_removed = change["change"] == Value("removed");
  const Record& shown = is_removed ? older : newer;
  const Range range = shown["range"].range();
  print(
      printable(fmt::format("{} at {}:{} of the {} text{}", change["change"].string(), range.start,
                            range.end, is_removed ? "old" : "new", whereabouts(shown))) +
      '\n');
  print_side('-', older);
  print_side('+', newer);
}

// Does `work`, and puts a name before the message of what it throws.
template <class Work>
auto about(const std::string& name, Work work) try {
  return work();
} catch (const Error& error) {
  throw Error(error.kind(), error.code(), name + ": " + error.what(), error.details());
}

std::vector<Record> changes_of(const Arguments& arguments, const RecordOptions& options) {
  const std::vector<std::string>& sources =
      arguments.operands("OLD and NEW, or a stored NAME", 1, 2);
  if (sources.size() == 1) {
    const Store store(store_path(arguments));
    return about(sources[0], [&] { return diff(engine(arguments), store, sources[0], options); });
  }
  if (sources[0] == "-" && sources[1] == "-")
    throw usage_error("only one input can be standard input");
  const auto read = [&](const std::string& source) {
    Document document = open_document(arguments, source);
    about(source, [&] { return document.text(); });
    warn(source, document.warnings());
    return document;
  };
  Document older = read(sources[0]);
  Document newer = read(sources[1]);
  return diff(older, newer, options);
}

int run(const Arguments& arguments) {
  const bool is_json = arguments.has("json");
  RecordOptions options = record_options(arguments);
  if (!is_json) options.fields.clear();
  const std::vector<Record> changes = changes_of(arguments, options);
  for (const Record& change : changes) is_json ? print_record(change) : print_change(change);
  return changes.empty() ? 0 : 1;
}

const Registration registration({
    .name = "diff",
    .rank = 36,
    .operands = "OLD NEW | NAME",
    .summary = "Show what has changed in the text, word by word",
    .details = "With one NAME, it compares the last two versions in the store. Markup and white\n"
               "space do not count. It exits 1 if there are changes.",
    .example = "verbatim diff fees-2025.pdf fees-2026.docx",
    .options = [](const auto& /*words*/) { return with_shared_groups(); },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::diff_command
