#include <algorithm>
#include <verbatim/cite.hpp>
#include <verbatim/store.hpp>

#include "documents.hpp"
#include "line_file.hpp"
#include "options.hpp"
#include "terminal.hpp"

namespace verbatim::cli::resolve_command {
namespace {

ResolveOptions resolve_options(const Arguments& arguments) {
  const RecordOptions records = record_options(arguments);
  ResolveOptions options{arguments.number("max-errors"), records.fields};
  if (arguments.has("offset-unit")) options.offset_unit = records.offset_unit;
  options.latest = arguments.has("latest");
  if (options.latest && arguments.has("in"))
    throw usage_error("--latest looks in the store, not --in a source");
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
    try {
      for (Record& citation : citations_in(parse_json(json)))
        batch_.push_back({place, std::move(citation)});
    } catch (const Error& error) {
      batch_.push_back({.place = place, .error = error});
    }
    if (batch_.size() >= batch_size) resolve_batch();
  }

  // An empty file is what `cite` leaves for a quote that is not there, so it does not pass.
  int finish(const std::string& path) {
    resolve_batch();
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
  static constexpr std::size_t batch_size = 20'000;

  struct Entry {
    std::string place;
    Record record = {};  // The citation, and then its answer.
    std::optional<Error> error = {};
  };

  static std::string source_of(const Record& citation) {
    const Value* target = citation.find("target");
    const auto* fields = target == nullptr ? &citation : std::get_if<Record>(&target->variant());
    const Value* source = fields == nullptr ? nullptr : fields->find("source");
    return source == nullptr ? "" : to_json(*source);
  }

  // Takes the citations of one source together, so that it is read once, and prints all in order.
  void resolve_batch() {
    std::multimap<std::string, Entry*> by_source;
    for (Entry& entry : batch_) {
      if (!entry.error) by_source.emplace(source_of(entry.record), &entry);
    }
    for (const auto& [source, entry] : by_source) {
      try {
        entry->record = resolver_.resolve(entry->record, options_);
        ++statuses_[entry->record["status"].string()];
      } catch (const Error& error) {
        entry->error = error;
      }
    }
    for (const auto& [place, answer, error] : batch_)
      error ? fail(place, *error) : print_record(answer);
    batch_.clear();
  }

  void fail(const std::string& place, const Error& error) {
    print_record(error.record_for(place));
    flush_output();
    complain(place, error.what());
    code_ = std::max(code_, static_cast<int>(error.kind()));
  }

  Resolver& resolver_;
  ResolveOptions options_;
  std::vector<Entry> batch_;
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
       {"latest", "Look in the latest version of each cited source's name"},
       {"max-errors", "The characters that may differ in a changed quote (a quarter)", value,
        "N"}});
}

const Registration registration({
    .name = "resolve",
    .rank = 32,
    .operands = "FILE",
    .summary = "Check saved citations, or find them again in a later version, as JSON",
    .details = "Each gets a status: verified, moved, changed or lost. The last two exit 1.",
    .example = "verbatim resolve citations.jsonl --in page.html",
    .options = &options,
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::resolve_command
