#include "resolve/saved_citation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <verbatim/cite.hpp>
#include <verbatim/error.hpp>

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

// It is only a hint, so one of another shape is none.
std::optional<Landmarks::Box> first_box_in(const Record& citation) {
  const Value* boxes = citation.find("boxes");
  const auto* list = boxes != nullptr ? std::get_if<List>(&boxes->variant()) : nullptr;
  if (list == nullptr || list->empty()) return std::nullopt;
  const auto* box = std::get_if<Record>(&list->front().variant());
  if (box == nullptr) return std::nullopt;
  const auto number = [&](std::string_view name) {
    constexpr double largest = 1e9;
    const Value* value = box->find(name);
    double found = 0;
    if (value == nullptr) return 0.0F;
    if (const auto* real = std::get_if<double>(&value->variant())) found = *real;
    if (const auto* whole = std::get_if<std::int64_t>(&value->variant())) {
      found = static_cast<double>(*whole);
    }
    return static_cast<float>(std::clamp(found, 0.0, largest));
  };
  return Landmarks::Box{0,
                        number("x0"),
                        number("y0"),
                        number("x1"),
                        number("y1"),
                        static_cast<std::uint32_t>(number("page")),
                        true};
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

// Empty unless the field is text that is not blank.
std::string words_in(const Record& record, std::string_view name) {
  const auto* words = field_of<std::string>(record, name);
  return words != nullptr && is_text(*words) && !canonical_form(*words).empty() ? *words : "";
}

void read_match(const Record& record, SavedCitation& citation) {
  if (record.find("quote") != nullptr) citation.quote = words_in(record, "quote");
  const std::string level = words_in(record, "match");
  for (const MatchLevel known : {MatchLevel::folded, MatchLevel::loose, MatchLevel::fuzzy}) {
    if (level == name_of(known)) citation.match = known;
  }
  if (const auto* errors = field_of<std::int64_t>(record, "errors")) {
    citation.errors = std::max<std::int64_t>(*errors, 0);
  }
  const auto* omitted = field_of<List>(record, "omitted");
  if (omitted == nullptr) return;
  for (const Value& value : *omitted) {
    const auto* omission = std::get_if<Record>(&value.variant());
    std::string words = omission != nullptr ? words_in(*omission, "text") : "";
    if (!words.empty()) citation.omitted.push_back(std::move(words));
  }
}

// ---- The files in which other programs keep annotations ----

// The annotations of a W3C page or collection, or of an export or a search of Hypothesis.
const Value* members_of(const Record& record) {
  if (record.find("target") != nullptr || record.find("selector") != nullptr) return nullptr;
  for (const char* name : {"items", "annotations", "rows"}) {
    if (field_of<List>(record, name) != nullptr) return record.find(name);
  }
  const Value* first = record.find("first");
  return first != nullptr && std::holds_alternative<Record>(first->variant()) ? first : nullptr;
}

Record with_target(const Record& annotation, const Value& target) {
  Record single;
  for (const auto& [name, value] : annotation.fields()) {
    single.add(name, name == "target" ? target : value);
  }
  return single;
}

void collect(const Value& json, std::vector<Record>& citations) {
  const auto* record = std::get_if<Record>(&json.variant());
  if (const auto* list = std::get_if<List>(&json.variant())) {
    for (const Value& member : *list) collect(member, citations);
  } else if (record == nullptr) {
    citations.emplace_back();
  } else if (const Value* members = members_of(*record)) {
    collect(*members, citations);
  } else if (const List* targets = field_of<List>(*record, "target");
             targets && !targets->empty()) {
    for (const Value& target : *targets) citations.push_back(with_target(*record, target));
  } else {
    citations.push_back(*record);
  }
}

}  // namespace

std::vector<Record> citations_in(const Value& json) {
  std::vector<Record> citations;
  collect(json, citations);
  return citations;
}

SavedCitation::SavedCitation(const Record& record)
    : target(&target_in(record)),
      name(name_in(record)),
      document_id(source_in(*target)),
      format(string_in(record, "format")),
      encoding(string_in(record, "encoding")),
      text_hash(string_in(record, "textHash")) {
  if (target != &record) {
    fields = record.fields();
    source = record.find("source");
  }
  const Record* words = selector_in(*target, "TextQuoteSelector");
  if (words == nullptr) throw bad_citation("it has no target with a TextQuoteSelector");
  exact = string_in(*words, "exact");
  prefix = string_in(*words, "prefix");
  suffix = string_in(*words, "suffix");
  if (canonical_form(exact).empty()) throw bad_citation("its quote is blank");

  if (const Record* selector = selector_in(*target, "TextPositionSelector")) {
    range = interval_in<Range>(*selector);
  }
  if (const Record* selector = selector_in(*target, "DataPositionSelector")) {
    span = interval_in<Span>(*selector);
  }
  if (const Value* list = record.find("pieces")) {
    for (const Value& piece : content_of<List>(*list, "pieces")) {
      pieces.push_back(interval_in<Span>(content_of<Record>(piece, "pieces")));
    }
  }
  if (const Value* list = record.find("parts")) {
    for (const Value& value : content_of<List>(*list, "parts")) {
      const auto& part = content_of<Record>(value, "parts");
      const auto [start, end] = interval_in<Span>(part);
      parts.push_back({string_in(part, "name"), start, end});
    }
  }
  if (const std::string named = string_in(record, "offsetUnit"); !named.empty()) {
    try {
      unit = offset_unit_named(named);
    } catch (const Error& error) {
      throw bad_citation(error.what());
    }
  }
  box = first_box_in(record);
  read_match(record, *this);
}

bool SavedCitation::is_unique() const {
  constexpr std::uint64_t longest_side = 40;  // The least context, and the rest of a grapheme.
  return length_in(OffsetUnit::codepoint, prefix) <= longest_side &&
         length_in(OffsetUnit::codepoint, suffix) <= longest_side;
}

}  // namespace verbatim
