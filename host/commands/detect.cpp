#include <fmt/format.h>

#include "documents.hpp"
#include "flags.hpp"
#include "options.hpp"
#include "terminal.hpp"

namespace verbatim::cli::detect_command {
namespace {

std::string plain_lines(const Document& document, const Record& record) {
  const Detection& found = document.detection();
  std::string line =
      fmt::format("{}: {} ({}), {}", document.source().name(), found.format, found.media_type,
                  found.detector.empty() ? "as chosen" : "by " + found.detector);
  if (found.is_opaque()) {
    line += fmt::format("; opaque ({}): {}", found.reason, spell_remedies(found.message, &as_flag));
  }
  std::string lines = printable(line) + '\n';

  const Value* detectors = record.find("detectors");
  if (detectors == nullptr) return lines;
  for (const Value& answer : detectors->list()) {
    const std::string& name = answer["detector"].string();
    const Value* why = answer.record().find("why");
    const std::string verdict = name == found.detector            ? "claims it"
                                : answer["claims"] == Value(true) ? "would claim it"
                                : why != nullptr                  ? "passes: " + why->string()
                                                                  : "passes";
    lines +=
        fmt::format("  {:>4}  {:<20}{}\n", answer["priority"].integer(), name, printable(verdict));
  }
  return lines;
}

int run(const Arguments& arguments) {
  const Output output = output_of(arguments);
  const RecordOptions options = record_options(arguments);
  const bool explain = arguments.has("explain");
  const auto detect = [&](Document& document, Answer& answer) {
    const Record record = spell_message(document.detection_record(explain), &as_flag);
    output == Output::json ? answer.print_record(options.select(record))
                           : answer.print(plain_lines(document, record));
  };
  return for_each_document(arguments, sources_of(arguments), output, detect);
}

const Registration registration({
    .name = "detect",
    .rank = 23,
    .operands = "SOURCE...",
    .summary = "Say what format each source is, and why",
    .example = "verbatim detect downloads/ --explain",
    .options =
        [](const auto& /*words*/) {
          return with_shared_groups({{"explain", "Add the answer of every detector"}},
                                    stored_group());
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::detect_command
