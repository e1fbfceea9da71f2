// Questions about a document, and the records of their items.
#include <fmt/core.h>

#include <charconv>

#include "document/item_records.hpp"
#include "plugins/descriptor.hpp"
#include "text/pattern.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

Error bad_query(const Query& query, std::string_view problem) {
  return {ErrorKind::usage, "bad-argument", fmt::format("--{} {}", query.selector, problem)};
}

bool is_page_number(std::string_view text) {
  std::int64_t number = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end && number > 0;
}

void check(const Query& query, const Registry& registry) {
  const SelectorInfo* selector = find_selector(registry.selectors(), query.selector);
  if (selector == nullptr) throw bad_query(query, "is not a selector of any loaded plugin");
  if (query.argument && selector->argument == SelectorInfo::Argument::none) {
    throw bad_query(query, "takes no argument");
  }
  if (!query.argument && selector->argument == SelectorInfo::Argument::required) {
    throw bad_query(query, "needs " + selector->argument_name);
  }
  if (query.argument && !is_text(*query.argument)) {
    throw bad_query(query, "needs an argument that is UTF-8");
  }
  if (query.selector == "page" && !is_page_number(*query.argument)) {
    throw bad_query(query, "needs a page number, from 1");
  }
  if ((query.ignore_case || query.regex) && query.selector != "find") {
    throw bad_query(query, "takes neither -i nor --regex, which go with --find");
  }
}

// A paragraph is what lies between blank lines, if it is more than white space.
void find_paragraphs(std::string_view text, const std::function<void(Slice)>& take) {
  for (std::size_t start = 0; start < text.size();) {
    const Slice slice{start, std::min(text.find("\n\n", start), text.size())};
    if (slice.of(text).find_first_not_of(" \t\n") != std::string_view::npos) take(slice);
    start = text.find_first_not_of('\n', slice.end);
  }
}

}  // namespace

void Document::observe(const Query& query, const RecordOptions& options,
                       const std::function<void(Record)>& take) {
  check(query, reading_->registry());
  ItemRecords records(*reading_, options);
  if (query.selector == "find") {
    const Pattern pattern(query);
    reading_->require(query.selector);
    pattern.find_in(reading_->text(), [&](Slice match) { take(records.of_text("match", match)); });
  } else if (query.selector == "text") {
    find_paragraphs(reading_->text(),
                    [&](Slice paragraph) { take(records.of_text("text", paragraph)); });
  } else {
    const ItemList list = reading_->items({query.selector, query.argument, options.fields});
    records.prepare(query.selector);
    for (const ItemList::Item& item : list.items) take(records.of_item(list, item));
  }
}

std::vector<Record> Document::observe(const Query& query, const RecordOptions& options) {
  std::vector<Record> records;
  observe(query, options, [&](Record record) { records.push_back(std::move(record)); });
  return records;
}

}  // namespace verbatim
