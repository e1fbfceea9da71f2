#include "documents.hpp"
#include "options.hpp"

namespace verbatim::cli::describe_command {
namespace {

int run(const Arguments& arguments) {
  const RecordOptions options = record_options(arguments);
  const bool with_source_map = arguments.has("source-map");
  const auto describe = [&](Document& document, Answer& answer) {
    const Record descriptor = document.describe(options, with_source_map);
    answer.print_record(descriptor);
    if (const Value* decline = descriptor.find("decline")) {
      answer.note({ErrorKind::decline, (*decline)["code"].string(), (*decline)["message"].string(),
                   decline->record()});
    }
  };
  return for_each_document(arguments, sources_of(arguments), Output::json, describe);
}

const Registration registration({
    .name = "describe",
    .rank = 21,
    .operands = "SOURCE...",
    .summary = "Print the descriptor: hashes, format, title and text, as JSON",
    .example = "verbatim describe page.html --fields document.id,document.title",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups(
              {{"source-map", "Add the map from the text to the source bytes"}}, stored_group());
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::describe_command
