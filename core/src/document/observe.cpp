// Questions about a document, and the records of their items.
#include <fmt/core.h>
#include <verbatim/plugin.h>

#include <bit>
#include <charconv>

#include "document/reading.hpp"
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

Value value_of(const ItemList& list, const ItemList::Field& field) {
  switch (field.type) {
    case VERBATIM_FIELD_BOOLEAN:
      return field.value.start != 0;
    case VERBATIM_FIELD_INTEGER:
      return field.value.start;
    case VERBATIM_FIELD_REAL:
      return std::bit_cast<double>(field.value.start);
    case VERBATIM_FIELD_STRING:
      return list.string_of(field);
    case VERBATIM_FIELD_SPAN:
      return field.value;
    default:
      return nullptr;
  }
}

// Makes the records of items, and computes only the fields that are wanted.
class ItemRecords {
 public:
  ItemRecords(Reading& reading, const RecordOptions& options)
      : reading_(reading),
        options_(options),
        has_text_(reading.offers("text")),
        wants_text_(options.wants("text")),
        wants_range_(options.wants("range")) {}

  // Builds what the records will need, so that a failure comes before the first of them.
  void prepare() {
    if (has_text_ && (wants_text_ || wants_range_)) reading_.mapped_text();
  }

  Record of_text(std::string_view kind, Slice slice) {
    Record record = start(kind);
    add_place(record, reading_.span_of(slice), slice, true);
    return options_.select(std::move(record));
  }

  Record of_item(const ItemList& list, const ItemList::Item& item) {
    Record record = start(list.names[item.kind]);
    for (const ItemList::Field& field : list.fields_of(item)) {
      const std::string& name = list.names[field.name];
      if (options_.wants(name)) record.add(name, value_of(list, field));
    }
    if (item.has_span) {
      const bool needs_slice = has_text_ && (wants_text_ || wants_range_);
      add_place(record, item.span, needs_slice ? reading_.slice_within(item.span) : std::nullopt,
                !item.is_container || !options_.fields.empty());
    }
    return options_.select(std::move(record));
  }

 private:
  [[nodiscard]] Record start(std::string_view kind) const {
    Record record;
    record.add("source", reading_.source().name()).add("kind", kind);
    return record;
  }

  void add_place(Record& record, Span span, std::optional<Slice> slice, bool with_content) {
    if (options_.wants("span")) record.add("span", span);
    if (options_.wants("line") || options_.wants("column")) {
      const auto [line, column] = reading_.place_of(span.start);
      record.add("line", line).add("column", column);
    }
    if (with_content && options_.wants("literal")) record.add("literal", reading_.literal(span));
    if (with_content && wants_text_) record.add("text", slice ? slice->of(reading_.text()) : "");
    if (wants_range_) {
      record.add("range", slice ? Value(reading_.range_of(*slice, options_.offset_unit)) : Value());
    }
  }

  Reading& reading_;
  const RecordOptions& options_;
  bool has_text_;
  bool wants_text_;
  bool wants_range_;
};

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
    pattern.find_in(reading_->mapped_text().text,
                    [&](Slice match) { take(records.of_text("match", match)); });
  } else if (query.selector == "text") {
    find_paragraphs(reading_->mapped_text().text,
                    [&](Slice paragraph) { take(records.of_text("text", paragraph)); });
  } else {
    const ItemList list = reading_->items({query.selector, query.argument, options.fields});
    records.prepare();
    for (const ItemList::Item& item : list.items) take(records.of_item(list, item));
  }
}

std::vector<Record> Document::observe(const Query& query, const RecordOptions& options) {
  std::vector<Record> records;
  observe(query, options, [&](Record record) { records.push_back(std::move(record)); });
  return records;
}

}  // namespace verbatim
