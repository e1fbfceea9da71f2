#include <fmt/format.h>

#include <algorithm>
#include <verbatim/audit.hpp>
#include <verbatim/output_file.hpp>

#include "documents.hpp"
#include "line_file.hpp"
#include "options.hpp"
#include "output_path.hpp"
#include "store_session.hpp"
#include "terminal.hpp"

namespace verbatim::cli::audit_command {
namespace {

std::string on_one_line(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return printable(text);
}

void print_source(const Record& citation, const Record& verdict) {
  print(fmt::format("  {}: {}\n", printable(citation["source"].string() + whereabouts(citation)),
                    on_one_line(verdict["sentence"].string())));
}

void print_verdict(const Record& verdict) {
  print(fmt::format("{}, line {}: \"{}\"\n", verdict["verdict"].string(), verdict["line"].integer(),
                    on_one_line(verdict["quote"].string())));
  if (const Value* citations = verdict.find("citations")) {
    print_source(citations->list().front().record(), verdict);
  } else if (const Value* nearest = verdict.find("nearest")) {
    for (const Value& difference : verdict["differences"].list()) {
      const auto words = [&](std::string_view side) {
        const std::string& text = difference[side].string();
        return text.empty() ? "nothing" : '"' + on_one_line(text) + '"';
      };
      print(fmt::format("  {}: {} where the source has {}\n", difference["kind"].string(),
                        words("quoted"), words("actual")));
    }
    print_source(nearest->record(), verdict);
  }
  print("\n");
}

void check_inputs(const Arguments& arguments, const std::string& path) {
  std::vector<std::string> inputs = arguments.values("in");
  if (path == "-" && std::ranges::count(inputs, "-") > 0) {
    throw usage_error("only one input can be standard input");
  }
  inputs.push_back(path);
  const std::optional<std::string> report = arguments.value("report");
  if (!report) return;
  check_output_path(arguments, *report, inputs);
  if (!arguments.has("in")) check_is_not_stored(arguments, *report);
}

int look_for_quotes(const Arguments& arguments, Audit& audit) try {
  if (arguments.has("in")) {
    return for_each_document(arguments, arguments.values("in"), Output::plain,
                             [&](Document& document, Answer&) { audit.look_in(document); });
  }
  if (arguments.has("include") || arguments.has("exclude")) {
    throw usage_error("--include and --exclude go with --in");
  }
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    audit.look_in(engine(arguments), session.store(), [&](const auto& source, const Error& error) {
      complain(source, error.what());
      session.raise_exit_code(static_cast<int>(error.kind()));
    });
  });
} catch (const Error& error) {
  if (error.code() != "no-store") throw;
  throw Error(error.kind(), error.code(),
              std::string(error.what()) + "; --in SOURCE checks quotes against a file or folder");
}

Audit read_answer(const Arguments& arguments, const std::string& path) {
  const AuditOptions options{arguments.has("lines"), record_options(arguments).offset_unit};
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
  const int code = look_for_quotes(arguments, audit);

  const RecordOptions options = record_options(arguments);
  std::map<std::string, std::uint64_t> counts;
  for (const Record& verdict : audit.verdicts()) {
    ++counts[verdict["verdict"].string()];
    output_of(arguments) == Output::json ? print_record(options.select(verdict))
                                         : print_verdict(verdict);
  }
  flush_output();
  if (const std::optional<std::string> report = arguments.value("report")) {
    OutputFile file(*report);
    file.write(audit.report());
    file.commit();
  }
  complain(path, counts.empty() ? "it holds no quote; --lines takes each line for one"
                                : list_counts(counts));
  return std::max(code, counts.size() > counts.count("quoted") ? 1 : 0);
}

std::vector<OptionGroup> options(const std::vector<std::string>& /*words*/) {
  using enum Option::Takes;
  return with_shared_groups(
      {{"in", "Look in this file or folder, and not in the store", values, "SOURCE"},
       {"lines", "Take each line of FILE for a quote"},
       {"report", "Also write a web page with the answer and its verdicts", value, "FILE"}},
      choice_group());
}

const Registration registration({
    .name = "audit",
    .rank = 31,
    .operands = "FILE",
    .summary = "Check every quote in an answer against its sources",
    .details = "Quotes are block quotes, and three or more words in quote marks. Each is quoted,\n"
               "altered or not-found. It exits 1 unless all are quoted.",
    .example = "verbatim audit answer.md --in docs/ --report audit.html",
    .options = &options,
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::audit_command
