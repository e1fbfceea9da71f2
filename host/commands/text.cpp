#include "documents.hpp"
#include "options.hpp"

namespace verbatim::cli::text_command {
namespace {

int run(const Arguments& arguments) {
  const Output output = output_of(arguments);
  const RecordOptions options = record_options(arguments);
  const bool only_main = arguments.has("main");
  const auto print_text = [&](Document& document, Answer& answer) {
    const std::string main = only_main ? document.main_text() : "";
    const std::string_view text = only_main ? main : document.text();
    if (output == Output::json) {
      answer.print_record(options.select({{"source", document.source().name()}, {"text", text}}));
    } else {
      answer.print(text);
      answer.print("\n");
    }
  };
  return for_each_document(arguments, sources_of(arguments), output, print_text);
}

const Registration registration({
    .name = "text",
    .rank = 20,
    .operands = "SOURCE...",
    .summary = "Print the canonical text: what a reader sees",
    .example = "verbatim text page.html",
    .options =
        [](const auto& /*words*/) { return with_shared_groups({main_option()}, stored_group()); },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::text_command
