#include <verbatim/chunk.hpp>

#include "documents.hpp"
#include "options.hpp"

namespace verbatim::cli::chunk_command {
namespace {

int run(const Arguments& arguments) {
  ChunkOptions options{.records = record_options(arguments),
                       .main = arguments.has("main"),
                       .markdown = arguments.has("markdown")};
  options.max_chars = arguments.number("max-chars", 1).value_or(options.max_chars);
  options.overlap = arguments.number("overlap").value_or(options.overlap);
  options.check();
  const auto print_chunks = [&](Document& document, Answer& answer) {
    chunk(document, options, [&](const Record& record) { answer.print_record(record); });
  };
  return for_each_document(arguments, sources_of(arguments), Output::json, print_chunks);
}

std::vector<OptionGroup> options(const std::vector<std::string>& /*words*/) {
  using enum Option::Takes;
  return with_shared_groups(
      {{"max-chars", "The most code points in a chunk (1500)", value, "N"},
       {"overlap", "Repeat up to this many code points of the chunk before (0)", value, "N"},
       main_option(),
       {"markdown", "Give each chunk as Markdown too"}},
      stored_group());
}

const Registration registration({
    .name = "chunk",
    .rank = 33,
    .operands = "SOURCE...",
    .summary = "Cut the text into chunks for retrieval, each with its source bytes, as JSON",
    .details =
        "It cuts at a heading, else at a paragraph, line, sentence, word or grapheme. A heading\n"
        "stays with its text, and a code block or table row stays whole if it fits.",
    .example = "verbatim chunk docs/ --max-chars 800 --fields id,text,headings",
    .options = &options,
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::chunk_command
