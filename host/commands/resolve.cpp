#include <algorithm>
#include <verbatim/cite.hpp>
#include <verbatim/store.hpp>

#include "documents.hpp"
#include "line_file.hpp"
#include "options.hpp"
#include "terminal.hpp"

namespace verbatim::cli {
namespace {

ResolveOptions resolve_options(const Arguments& arguments) {
  const RecordOptions records = record_options(arguments);
  ResolveOptions options{arguments.number("max-errors"), records.fields};
  if (arguments.has("offset-unit")) options.offset_unit = records.offset_unit;
  // The exit code depends on it, and no answer makes sense without it.
  if (!options.fields.empty()) options.fields.emplace_back("status");
  return options;
}

Store open_store(const Arguments& arguments) try {
  return Store(store_path(arguments));
} catch (const Error& error) {
  if (error.code() != "no-store") throw;
  throw Error(error.kind(), error.code(),
              std::string(error.what()) + "; --in SOURCE checks citations against a file");
}

// A stored source is read as it was ingested, and a file as each citation says.
Resolver resolver_for(const Arguments& arguments, std::optional<Document>& document) {
  const std::optional<std::string> source = arguments.value("in");
  if (!source) return {engine(arguments), open_store(arguments), read_options(arguments)};
  document = open_document(arguments, *source);
  if (source->starts_with("sha256:") && !document->detection().is_opaque()) {
    return Resolver(*document);
  }
  return {engine(arguments), document->source(), read_options(arguments)};
}

// JSON Lines, or else one JSON value that is spread over several lines.
std::vector<LineFile::Line> entries_of(const LineFile& file) {
  std::vector<LineFile::Line> lines = file.lines();
  if (lines.size() < 2) return lines;
  try {
    parse_json(file.text());
    return {{lines.front().number, file.text()}};
  } catch (const Error&) {
    return lines;
  }
}

class Report {
 public:
  Report(Resolver& resolver, ResolveOptions options)
      : resolver_(resolver), options_(std::move(options)) {}

  void add_entry(const std::string& place, std::string_view json) {
    Value entry;
    try {
      entry = parse_json(json);
    } catch (const Error& error) {
      return fail(place, error);
    }
    const auto* list = std::get_if<List>(&entry.variant());
    if (list == nullptr) return add_citation(place, entry);
    for (const Value& citation : *list) add_citation(place, citation);
  }

  // An empty file is what `cite` leaves for a quote that is not there, so it does not pass.
  int finish(const std::string& path) {
    flush_output();
    if (statuses_.empty() && code_ == 0) {
      complain(path, "it holds no citation");
      return 1;
    }
    if (!statuses_.contains("changed") && !statuses_.contains("lost")) return code_;
    complain(path, list_counts(statuses_));
    return std::max(code_, 1);
  }

 private:
  void add_citation(const std::string& place, const Value& citation) {
    const auto* record = std::get_if<Record>(&citation.variant());
    Record answer;
    try {
      answer = resolver_.resolve(record != nullptr ? *record : Record(), options_);
    } catch (const Error& error) {
      return fail(place, error);
    }
    ++statuses_[answer["status"].string()];
    print_record(answer);
  }

  void fail(const std::string& place, const Error& error) {
    print_record(error.record_for(place));
    flush_output();
    complain(place, error.what());
    code_ = std::max(code_, static_cast<int>(error.kind()));
  }

  Resolver& resolver_;
  ResolveOptions options_;
  std::map<std::string, std::uint64_t> statuses_;
  int code_ = 0;
};

int run(const Arguments& arguments) {
  const std::string& path = arguments.operands("a FILE of citations", 1, 1).front();
  if (path == "-" && arguments.value("in") == "-") {
    throw usage_error("only one input can be standard input");
  }
  ResolveOptions options = resolve_options(arguments);
  const LineFile file(path);
  std::optional<Document> document;
  Resolver resolver = resolver_for(arguments, document);
  Report report(resolver, std::move(options));
  for (const auto& [number, json] : entries_of(file)) report.add_entry(file.place_of(number), json);
  return report.finish(path);
}

std::vector<OptionGroup> options(const std::vector<std::string>& /*words*/) {
  using enum Option::Takes;
  return with_shared_groups(
      {{"in", "Look in this source, such as a later version, and not in the store", value,
        "SOURCE"},
       {"max-errors", "The characters that may differ in a changed quote (a quarter)", value,
        "N"}});
}

const Registration registration({
    .name = "resolve",
    .rank = 31,
    .operands = "FILE",
    .summary = "Check saved citations, or find them again in a later version, as JSON",
    .details = "Each gets a status: verified, moved, changed or lost. The last two exit 1.",
    .example = "verbatim resolve citations.jsonl --in page.html",
    .options = &options,
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli
