#include <algorithm>
#include <filesystem>
#include <fstream>
#include <verbatim/audit.hpp>
#include <verbatim/output_file.hpp>

#include "documents.hpp"
#include "line_file.hpp"
#include "options.hpp"
#include "output_path.hpp"
#include "store_session.hpp"
#include "terminal.hpp"
#include "verdict_words.hpp"

namespace verbatim::cli::audit_command {
namespace {

bool is_earlier_report(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  std::string start(1024, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return is_audit_output(start);
}

void check_inputs(const Arguments& arguments, const std::string& path) {
  std::vector<std::string> own{path};
  if (const std::optional<std::string> map = arguments.value("sources")) own.push_back(*map);
  std::vector<std::string> inputs = arguments.values("in");
  inputs.insert(inputs.end(), own.begin(), own.end());
  if (std::ranges::count(inputs, "-") > 1) {
    throw usage_error("only one input can be standard input");
  }
  const std::optional<std::string> report = arguments.value("report");
  if (!report) return;
  if (is_earlier_report(*report)) return check_output_path(arguments, *report, own);
  check_output_path(arguments, *report, inputs);
  if (!arguments.has("in")) check_is_not_stored(arguments, *report);
}

// Returns the exit code of the worst failure. A source that has no text is none: the summary names
// it.
int look_in_sources(const Arguments& arguments, Audit& audit) try {
  int code = 0;
  const TakeProblem note = [&](const std::string& source, const Error& error) {
    audit.note_unreadable(source, error);
    if (error.kind() != ErrorKind::decline) code = std::max(code, static_cast<int>(error.kind()));
  };
  if (arguments.has("in")) {
    for_each_document(
        arguments, arguments.values("in"), Output::plain,
        [&](Document& document, Answer&) { audit.look_in(document); }, note);
    return code;
  }
  if (arguments.has("include") || arguments.has("exclude")) {
    throw usage_error("--include and --exclude go with --in");
  }
  StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    audit.look_in(engine(arguments), session.store(), [&](const auto& source, const Error& error) {
      complain(source, error.what());
      note(source, error);
    });
  });
  return code;
} catch (const Error& error) {
  if (error.code() != "no-store") throw;
  throw Error(
      error.kind(), error.code(),
      std::string(error.what()) + "; --in SOURCE checks an answer against a file or folder");
}

std::map<std::string, std::string> read_sources(const std::string& path) {
  const std::string text = read_text(path, "");
  std::map<std::string, std::string> sources;
  try {
    const Value map = parse_json(text);
    for (const auto& [marker, name] : map.record().fields()) sources[marker] = name.string();
  } catch (const std::bad_variant_access&) {
    throw usage_error(path +
                      R"(: --sources takes a JSON object of strings, such as {"1": "terms.pdf"})");
  } catch (const Error& error) {
    throw Error(error.kind(), error.code(), path + ": " + error.what());
  }
  return sources;
}

Audit read_answer(const Arguments& arguments, const std::string& path) {
  AuditOptions options{.lines = arguments.has("lines"),
                       .offset_unit = record_options(arguments).offset_unit,
                       .quotes_only = arguments.has("quotes-only"),
                       .strict = arguments.has("strict"),
                       .question = arguments.value("question").value_or(""),
                       .path = path == "-" ? "/dev/stdin" : path,
                       .pictures = arguments.has("report")};
  if (const std::optional<std::string> map = arguments.value("sources"))
    options.sources = read_sources(*map);
  std::string answer = read_text(path, arguments.value("encoding").value_or(""));
  try {
    return Audit(std::move(answer), options);
  } catch (const Error& error) {
    throw Error(error.kind(), error.code(), path + ": " + error.what());
  }
}

int run(const Arguments& arguments) {
  const std::string& path = arguments.operands("a FILE with an answer", 1, 1).front();
  check_inputs(arguments, path);
  Audit audit = read_answer(arguments, path);
  const int code = look_in_sources(arguments, audit);

  const RecordOptions options = record_options(arguments);
  for (const Record& verdict : audit.verdicts()) {
    if (output_of(arguments) == Output::json) {
      print_record(options.select(verdict));
    } else {
      print(verdict_in_words(verdict));
    }
  }
  flush_output();
  if (const std::optional<std::string> report = arguments.value("report")) {
    OutputFile file(*report);
    file.write(audit.report());
    file.commit();
  }
  complain(path, audit.summary()["message"].string());
  return code != 0 ? code : static_cast<int>(audit.outcome());
}

std::vector<OptionGroup> options(const std::vector<std::string>& /*words*/) {
  using enum Option::Takes;
  return with_shared_groups(
      {{"in", "Look in this file or folder, and not in the store", values, "SOURCE"},
       {"question", "What was asked; its words and figures need no source", value, "TEXT"},
       {"sources", "A JSON object from each marker to its source's name or id", value, "FILE"},
       {"strict", "Fail on a claim that is unverified"},
       {"quotes-only", "Check only the quotes"},
       {"lines", "Take each line of FILE for a quote"},
       {"report", "Also write a web page with the answer and its verdicts", value, "FILE"}},
      choice_group());
}

const Registration registration({
    .name = "audit",
    .rank = 31,
    .operands = "FILE",
    .summary = "Check the quotes, claims, figures and sources of an answer",
    .details =
        "A quote is quoted, and a claim matched, if a source has its words. A claim in other\n"
        "words is unverified. All other verdicts fail. It exits 1 if anything fails, 3 if\n"
        "nothing was confirmed, and else 0.",
    .example = "verbatim audit answer.md --in docs/ --report audit.html",
    .options = &options,
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::audit_command
