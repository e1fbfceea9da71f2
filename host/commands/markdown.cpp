#include <verbatim/markdown.hpp>

#include "documents.hpp"
#include "options.hpp"

namespace verbatim::cli::markdown_command {
namespace {

int run(const Arguments& arguments) {
  const Output output = output_of(arguments);
  const RecordOptions records = record_options(arguments);
  const MarkdownOptions options{.main = arguments.has("main")};
  const std::vector<std::string>& sources = sources_of(arguments);
  const char* const ending = is_single(sources) ? "\n" : "\n\n";
  const auto print_markdown = [&](Document& document, Answer& answer) {
    std::string text = markdown(document, options);
    if (output == Output::plain) return answer.print(text += ending);
    answer.print_record(
        records.select({{"source", document.source().name()}, {"markdown", std::move(text)}}));
  };
  return for_each_document(arguments, sources, output, print_markdown);
}

const Registration registration({
    .name = "markdown",
    .rank = 21,
    .operands = "SOURCE...",
    .summary = "Print the document as Markdown, with its headings, lists, tables and code",
    .details = "Any passage of it can be given to cite as it is.",
    .example = "verbatim markdown page.html --main",
    .options =
        [](const auto& /*words*/) { return with_shared_groups({main_option()}, stored_group()); },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::markdown_command
