#include <fmt/format.h>

#include "documents.hpp"
#include "options.hpp"
#include "terminal.hpp"

namespace verbatim::cli::parts_command {
namespace {

int list(const Arguments& arguments, const std::string& source) {
  const Output output = output_of(arguments);
  const RecordOptions options =
      output == Output::json ? record_options(arguments) : RecordOptions();
  const bool names_source = !is_single({source});
  const auto print_parts = [&](Document& document, Answer& answer) {
    for (const Record& part : document.parts(options)) {
      if (output == Output::json) {
        answer.print_record(part);
        continue;
      }
      const Span span = part["span"].span();
      const std::string line =
          fmt::format("{:>10} bytes  stored at {:<17} {}{}", part["byteLength"].integer(),
                      fmt::format("{}:{}", span.start, span.end),
                      names_source ? part["source"].string() + ": " : "", part["name"].string());
      answer.print(printable(line) + '\n');
    }
  };
  return for_each_document(arguments, {source}, output, print_parts);
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands("a SOURCE", 1, 2);
  if (operands.size() == 1) return list(arguments, operands[0]);
  if (!is_single({operands[0]})) throw usage_error(operands[0] + " is a folder: name one source");
  const auto print_part = [&](Document& document, Answer& answer) {
    answer.print(as_shown(document.part(operands[1])));
  };
  return for_each_document(arguments, {operands[0]}, Output::plain, print_part);
}

const Registration registration({
    .name = "parts",
    .rank = 24,
    .operands = "SOURCE [NAME]",
    .summary = "List the parts inside a container, or print the bytes of one",
    .details = "A part is a member of a ZIP file, a stream of a PDF, or the content of a "
               "gzip file.\n"
               "On a terminal, control characters are shown as escapes.",
    .example = "verbatim parts report.docx word/document.xml",
    .options = [](const auto& /*words*/) { return with_shared_groups(); },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::parts_command
