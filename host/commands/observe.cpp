#include <fmt/format.h>

#include <algorithm>

#include "documents.hpp"
#include "field_watch.hpp"
#include "options.hpp"
#include "selector_option.hpp"
#include "terminal.hpp"

namespace verbatim::cli::observe_command {
namespace {

std::vector<OptionGroup> host_groups() {
  return with_shared_groups(
      {{.name = "ignore-case", .help = "With --find: ignore letter case", .letter = 'i'},
       {"regex",
        "With --find: the pattern is a regular expression, in RE2 syntax (\\b and \\w know only "
        "ASCII)"},
       {"select", "Any selector by name, even if a flag has that name", Option::Takes::value,
        "NAME[=ARG]"}},
      stored_group());
}

// A selector that has the name of a host flag gets no flag: --select reaches it.
std::vector<Option> selector_flags(const Engine& loaded) {
  std::vector<Option> flags;
  for (const SelectorInfo& selector : loaded.selectors()) flags.push_back(option_for(selector));
  for (const OptionGroup& group : host_groups()) {
    for (const Option& taken : group.options) {
      std::erase_if(flags, [&](const Option& flag) { return flag.name == taken.name; });
    }
  }
  return flags;
}

std::vector<OptionGroup> options(const std::vector<std::string>& words) {
  const Option find{"find", "", Option::Takes::value, "PATTERN"};
  const Arguments early(words, {plugin_group(), {"", {find}}}, Arguments::Unknown::skip);
  std::vector<OptionGroup> groups = host_groups();
  groups.insert(groups.begin(), {"Selectors (give one)", selector_flags(engine(early))});
  return groups;
}

Query query_of(const Arguments& arguments) {
  std::vector<Query> queries;
  for (const Option& flag : selector_flags(engine(arguments))) {
    if (arguments.has(flag.name)) queries.push_back({flag.name, arguments.value(flag.name)});
  }
  if (const auto choice = arguments.value("select")) {
    const std::size_t equals = choice->find('=');
    queries.push_back({choice->substr(0, equals)});
    if (equals != std::string::npos) queries.back().argument = choice->substr(equals + 1);
  }
  // With another selector, --main is a filter.
  const bool only_main = queries.size() > 1 && arguments.has("main");
  if (only_main)
    std::erase_if(queries, [](const Query& query) { return query.selector == "main"; });
  if (queries.size() != 1) {
    throw usage_error("observe needs one selector, such as --heading, --link or --find PATTERN");
  }
  queries.front().ignore_case = arguments.has("ignore-case");
  queries.front().regex = arguments.has("regex");
  queries.front().main = only_main;
  return queries.front();
}

std::string shown(const Value& value) {
  const auto* text = std::get_if<std::string>(&value.variant());
  return printable(text != nullptr ? *text : to_json(value));
}

// An item's text; or, if it has none, what else tells it apart.
std::string summary_of(const Record& item) {
  const Value* name = item.find("name");
  if (item["kind"] == Value("metadata") && name != nullptr && item.find("value") != nullptr) {
    return shown(*name) + ": " + shown(item["value"]);
  }
  if (const Value* rows = item["kind"] == Value("table") ? item.find("rows") : nullptr) {
    return "a table of " + counted(rows->list().size(), "row");
  }
  for (const char* field : {"text", "href", "alt", "src", "type", "literal", "name"}) {
    const Value* value = item.find(field);
    if (value != nullptr && *value != Value("")) return shown(*value);
  }
  return shown(item["kind"]);
}

// The fields that were asked for, between tabs.
std::string columns_of(const Record& item, const std::vector<std::string>& fields) {
  std::string columns;
  for (const std::string& field : fields) {
    if (&field != fields.data()) columns += '\t';
    if (const Value* value = item.find(field.substr(0, field.find('.')))) columns += shown(*value);
  }
  return columns;
}

std::string plain_line(const Record& item, const std::vector<std::string>& fields) {
  std::string line = shown(item["source"]);
  const Value* number = item.find("line");
  const Value* parts = number != nullptr ? item.find("parts") : nullptr;
  const bool is_in_part = parts != nullptr && std::holds_alternative<List>(parts->variant());
  // A page or a cell says more than a line of a part, and an adapter's own field may be a page.
  const std::string place = number == nullptr || is_in_part ? printable(whereabouts(item)) : "";
  if (!place.empty()) {
    line += place;
  } else if (number != nullptr) {
    if (is_in_part) line += "!" + shown(parts->list().front()["name"]);
    line += fmt::format(":{}:{}", number->integer(), item["column"].integer());
  }
  return line + ": " + (fields.empty() ? summary_of(item) : columns_of(item, fields)) + '\n';
}

int run(const Arguments& arguments) {
  const Query query = query_of(arguments);
  const Output output = output_of(arguments);
  RecordOptions options = record_options(arguments);
  const std::vector<std::string> columns = options.fields;
  if (output == Output::plain && !columns.empty()) {
    options.fields.insert(options.fields.end(), {"line", "column", "parts", "page", "place"});
  }
  const auto observe = [&](Document& document, Answer& answer) {
    document.observe(query, options, [&](const Record& item) {
      if (output == Output::json) return answer.print_record(item);
      note_fields(item);
      answer.print(plain_line(item, columns));
    });
  };
  return for_each_document(arguments, sources_of(arguments), output, observe);
}

const Registration registration({
    .name = "observe",
    .rank = 22,
    .operands = "SOURCE... SELECTOR",
    .summary = "List headings, links, matches or nodes, each with its source bytes",
    .details = "Each item is a line, source:line:column: text, or with --json a record. "
               "Beside\nanother selector, --main keeps the items of the main content.",
    .example = "verbatim observe page.html --find 'high tide' -i --json",
    .options = &options,
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::observe_command
