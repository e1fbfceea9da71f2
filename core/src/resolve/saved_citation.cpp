#include "resolve/saved_citation.hpp"

#include <fmt/format.h>

#include <verbatim/error.hpp>

#include "plugins/descriptor.hpp"
#include "records/fields.hpp"
#include "text/offset_index.hpp"
#include "text/text_builder.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

Error bad_citation(std::string_view cause) {
  return {ErrorKind::usage, "bad-citation", fmt::format("not a citation: {}", cause)};
}

template <class Content>
const Content& content_of(const Value& value, std::string_view name) {
  if (const auto* content = std::get_if<Content>(&value.variant())) return *content;
  throw bad_citation(fmt::format("`{}` is of the wrong type", name));
}

std::string string_in(const Record& record, std::string_view name) {
  const Value* value = record.find(name);
  if (value == nullptr || value->is_null()) return {};
  const auto& text = content_of<std::string>(*value, name);
  if (find_invalid_utf8(text) < text.size()) {
    throw bad_citation(fmt::format("`{}` is not UTF-8", name));
  }
  return text;
}

// A negative number becomes one that no document agrees with.
template <class Interval>
Interval interval_in(const Record& record) {
  const auto number = [&](std::string_view name) {
    const Value* value = record.find(name);
    if (value == nullptr) throw bad_citation(fmt::format("a position has no `{}`", name));
    return static_cast<std::uint64_t>(content_of<std::int64_t>(*value, name));
  };
  return {number("start"), number("end")};
}

// Looks in a selector, or a list of them, and in those that refine it.
void find_selectors(const Value* selectors, std::string_view type,
                    std::vector<const Record*>& found) {
  if (selectors == nullptr) return;
  const auto* list = std::get_if<List>(&selectors->variant());
  for (const Value& value : list != nullptr ? std::span(*list) : std::span(selectors, 1)) {
    const auto& selector = content_of<Record>(value, "selector");
    const Value* finer = selector.find("refinedBy");
    // A position within another selector does not count from the start of the text.
    if (finer != nullptr && type == "TextQuoteSelector") find_selectors(finer, type, found);
    if (finer == nullptr && string_in(selector, "type") == type) found.push_back(&selector);
  }
}

// A second selector of one type is refused: it could say something else and go unchecked.
const Record* selector_in(const Record& target, std::string_view type) {
  std::vector<const Record*> found;
  find_selectors(target.find("selector"), type, found);
  if (found.size() > 1) throw bad_citation(fmt::format("it has more than one {}", type));
  return found.empty() ? nullptr : found.front();
}

const Record& target_in(const Record& record) {
  const Value* target = record.find("target");
  if (target == nullptr) return record;
  const auto* list = std::get_if<List>(&target->variant());
  if (list != nullptr && list->size() > 1) throw bad_citation("it has more than one target");
  return content_of<Record>(list != nullptr && !list->empty() ? list->front() : *target, "target");
}

// A source is a string, or an object that has it as its `id`.
std::string source_in(const Record& record) {
  const Value* source = record.find("source");
  if (source == nullptr) return {};
  const auto* object = std::get_if<Record>(&source->variant());
  return object != nullptr ? string_in(*object, "id") : string_in(record, "source");
}

std::string name_in(const Record& record) {
  const auto* name = field_of<std::string>(record, "source");
  return name == nullptr ? "" : *name;
}

}  // namespace

SavedCitation::SavedCitation(const Record& record)
    : target(target_in(record)),
      name(name_in(record)),
      document_id(source_in(target)),
      format(string_in(record, "format")),
      encoding(string_in(record, "encoding")),
      text_hash(string_in(record, "textHash")) {
  const Record* quote = selector_in(target, "TextQuoteSelector");
  if (quote == nullptr) throw bad_citation("it has no target with a TextQuoteSelector");
  exact = string_in(*quote, "exact");
  prefix = string_in(*quote, "prefix");
  suffix = string_in(*quote, "suffix");
  if (canonical_form(exact).empty()) throw bad_citation("its quote is blank");

  if (const Record* selector = selector_in(target, "TextPositionSelector")) {
    range = interval_in<Range>(*selector);
  }
  if (const Record* selector = selector_in(target, "DataPositionSelector")) {
    span = interval_in<Span>(*selector);
  }
  if (const Value* list = record.find("pieces")) {
    pieces.emplace();
    for (const Value& piece : content_of<List>(*list, "pieces")) {
      pieces->push_back(interval_in<Span>(content_of<Record>(piece, "pieces")));
    }
  }
  if (const Value* list = record.find("parts")) {
    parts.emplace();
    for (const Value& value : content_of<List>(*list, "parts")) {
      const auto& part = content_of<Record>(value, "parts");
      const auto [start, end] = interval_in<Span>(part);
      parts->push_back({string_in(part, "name"), start, end});
    }
  }
  if (const std::string named = string_in(record, "offsetUnit"); !named.empty()) {
    try {
      unit = offset_unit_named(named);
    } catch (const Error& error) {
      throw bad_citation(error.what());
    }
  }
}

bool SavedCitation::is_unique() const {
  constexpr std::uint64_t longest_side = 40;  // The least context, and the rest of a grapheme.
  return length_in(OffsetUnit::codepoint, prefix) <= longest_side &&
         length_in(OffsetUnit::codepoint, suffix) <= longest_side;
}

}  // namespace verbatim
