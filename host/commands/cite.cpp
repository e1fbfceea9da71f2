#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <verbatim/cite.hpp>

#include "documents.hpp"
#include "line_file.hpp"
#include "options.hpp"
#include "terminal.hpp"

namespace verbatim::cli::cite_command {
namespace {

template <class Interval>
Interval interval_of(const Arguments& arguments, const std::string& option) {
  const std::string text = *arguments.value(option);
  const std::size_t colon = text.find(':');
  const auto start = parse_number(text.substr(0, colon));
  const auto end = parse_number(colon == std::string::npos ? "" : text.substr(colon + 1));
  if (!start || !end || *start > *end) {
    throw usage_error(fmt::format("--{} needs START:END, such as 13:22, not '{}'", option, text));
  }
  return {*start, *end};
}

template <class Interval>
int cite_place(const Arguments& arguments, const std::string& source, const std::string& option) {
  if (arguments.has("max-errors")) throw usage_error("--max-errors goes with a quote");
  const auto place = interval_of<Interval>(arguments, option);
  const RecordOptions options = record_options(arguments);
  const auto print_citation = [&](Document& document, Answer& answer) {
    if (const auto citation = cite(document, place, options)) return answer.print_record(*citation);
    answer.not_found(
        fmt::format("there is no text in the {} {}:{}", option, place.start, place.end));
  };
  return for_each_document(arguments, {source}, Output::json, print_citation);
}

// In a folder, a quote counts as found if any document has it.
int cite_quotes(const Arguments& arguments, const std::vector<std::string>& operands) {
  const CiteOptions options{arguments.number("max-errors").value_or(0), record_options(arguments),
                            arguments.has("partial-words")};
  const bool is_stored = arguments.has("stored");
  const std::vector<std::string> sources(operands.begin(), operands.begin() + (is_stored ? 0 : 1));
  const std::string source = is_stored ? store_path(arguments) : sources.front();
  const std::optional<std::string> path = arguments.value("quotes");
  std::vector<std::string> quotes(operands.begin() + std::ssize(sources), operands.end());
  std::vector<std::string> places(quotes.size(), arguments.value("name").value_or(source));
  if (path) {
    if (*path == "-" && source == "-") throw usage_error("only one input can be standard input");
    const LineFile file(*path);
    for (const auto& [number, text] : file.lines()) {
      quotes.emplace_back(text);
      places.push_back(file.place_of(number));
    }
    if (quotes.empty()) throw usage_error(*path + " holds no quote");
  }

  std::vector<std::atomic<bool>> found(quotes.size());
  std::atomic<bool> has_looked = false;
  const auto print_citations = [&](Document& document, Answer& answer) {
    const auto take = [&](std::size_t index, const Record& citation) {
      found[index] = true;
      answer.print_record(citation);
    };
    if (path) {
      cite_each(document, quotes, options, take);
    } else {
      cite(document, quotes.front(), options, [&](const Record& citation) { take(0, citation); });
    }
    has_looked = true;
  };
  int code = for_each_document(arguments, sources, Output::json, print_citations);
  if (code != 0 && !has_looked) return code;
  for (std::size_t i = 0; i < quotes.size(); ++i) {
    if (found[i]) continue;
    complain(places[i], "quote not found: " + quotes[i]);
    code = std::max(code, 1);
  }
  return code;
}

int run(const Arguments& arguments) {
  const std::size_t sources = arguments.has("stored") ? 0 : 1;
  const auto& operands = arguments.operands("a SOURCE", sources, sources + 1);
  if (sources == 0 && (arguments.has("range") || arguments.has("span"))) {
    throw usage_error("--range and --span go with one SOURCE");
  }
  const std::initializer_list<bool> ways{operands.size() > sources, arguments.has("quotes"),
                                         arguments.has("range"), arguments.has("span")};
  if (std::count(ways.begin(), ways.end(), true) != 1) {
    throw usage_error("this command needs one of QUOTE, --quotes, --range and --span");
  }
  if (arguments.has("range")) return cite_place<Range>(arguments, operands.front(), "range");
  if (arguments.has("span")) return cite_place<Span>(arguments, operands.front(), "span");
  return cite_quotes(arguments, operands);
}

std::vector<OptionGroup> options(const std::vector<std::string>& /*words*/) {
  using enum Option::Takes;
  return with_shared_groups(
      {{"quotes", "Cite each line of this file; - is standard input", value, "FILE"},
       {"range", "Cite this range of the canonical text", value, "A:B"},
       {"span", "Cite the text within these bytes of the source", value, "A:B"},
       {"max-errors", "If nothing closer is there, let N characters differ (0)", value, "N"},
       {"partial-words", "Let a quote begin or end inside a word or a number"}},
      stored_group());
}

const Registration registration({
    .name = "cite",
    .rank = 30,
    .operands = "SOURCE QUOTE",
    .summary = "Tie each occurrence of a quote to its source bytes, as JSON",
    .details = "A quote that is not there exits 1. Put -- before a quote that starts with a dash.\n"
               "Markdown, quote marks and an ellipsis in the quote are understood.",
    .example = "verbatim cite page.html \"twice a day\" > citations.jsonl",
    .options = &options,
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::cite_command
