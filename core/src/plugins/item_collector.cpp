#include "plugins/item_collector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "text/text_builder.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr std::uint64_t reserved = UINT64_MAX;
constexpr std::array<std::string_view, 10> engine_fields{
    "source", "kind", "span", "line", "column", "literal", "text", "range", "decline", "error"};

[[noreturn]] void fault(std::string_view what, std::string_view problem) {
  throw ContractFault(fmt::format("{} {}", what, problem));
}

}  // namespace

std::string_view checked_text(verbatim_string text, std::string_view what) {
  if (text.size == 0) return {};
  if (text.data == nullptr) fault(what, "is null");
  const std::string_view view(text.data, text.size);
  if (find_invalid_utf8(view) != view.size()) fault(what, "is not UTF-8");
  return view;
}

Span checked_span(verbatim_span span, const SourceView& source, std::string_view what) {
  if (span.start > span.end || span.end > source.bytes.size()) {
    fault(what, fmt::format("[{}, {}) is out of bounds: the source has {} bytes", span.start,
                            span.end, source.bytes.size()));
  }
  if (source.is_text &&
      !(is_boundary(source.bytes, span.start) && is_boundary(source.bytes, span.end))) {
    fault(what, fmt::format("[{}, {}) splits a character", span.start, span.end));
  }
  return {span.start, span.end};
}

std::uint32_t ItemCollector::look_up(verbatim_string name) {
  const std::string text(checked_text(name, "a kind or field name"));
  const auto [entry, is_new] = numbers_.emplace(text, list_.names.size());
  if (is_new) {
    list_.names.push_back(text);
    const bool is_reserved = std::count(engine_fields.begin(), engine_fields.end(), text) != 0;
    last_use_.push_back(is_reserved ? reserved : 0);
  }
  return entry->second;
}

inline std::uint32_t ItemCollector::number_of(verbatim_string name) {
  if (name.size == 0 || name.data == nullptr) fault("a kind or field name", "is empty");
  const std::string_view text(name.data, name.size);
  std::uint32_t& guess =
      recent_[(text.size() * 7 + text.front() + text.back() * 3) % recent_.size()];
  if (guess >= list_.names.size() || list_.names[guess] != text) guess = look_up(name);
  return guess;
}

inline void ItemCollector::add_field(const verbatim_field& field) {
  const std::uint32_t name = number_of(field.name);
  const std::uint64_t last_use = std::exchange(last_use_[name], list_.items.size());
  if (last_use >= list_.items.size()) {
    fault(fmt::format("the field '{}'", list_.names[name]),
          last_use == reserved ? "is one of the engine's own" : "stands twice in an item");
  }
  Span value;
  switch (field.type) {
    case VERBATIM_FIELD_NULL:
      break;
    case VERBATIM_FIELD_BOOLEAN:
    case VERBATIM_FIELD_INTEGER:
      value.start = static_cast<std::uint64_t>(field.value.integer);
      break;
    case VERBATIM_FIELD_REAL:
      if (!std::isfinite(field.value.real)) fault("a field's number", "is not finite");
      value.start = std::bit_cast<std::uint64_t>(field.value.real);
      break;
    case VERBATIM_FIELD_STRING:
      value.start = list_.strings.size();
      value.end = list_.strings.append(checked_text(field.value.string, "a field's string")).size();
      break;
    case VERBATIM_FIELD_SPAN:
      value = checked_span(field.value.span, source_, "a field's span");
      break;
    default:
      fault("a field", fmt::format("is of the unknown type {}", field.type));
  }
  ItemList::Field& copy = list_.fields.emplace_back();
  copy.name = name;
  copy.type = static_cast<std::uint32_t>(field.type);
  copy.value.start = value.start;
  copy.value.end = value.end;
}

void ItemCollector::add(const verbatim_item& item) {
  if (item.size < sizeof(verbatim_item)) fault("an item's size", "is too small");
  if (item.field_count != 0 &&
      (item.fields == nullptr || item.field_stride < sizeof(verbatim_field))) {
    fault("an item's array of fields", "is null, or its stride is too small");
  }
  ItemList::Item& copy = list_.items.emplace_back();
  copy.first_field = list_.fields.size();
  copy.field_count = item.field_count;
  copy.kind = number_of(item.kind) & 0x3FFFFFFFU;
  copy.is_container = (item.flags & VERBATIM_ITEM_CONTAINER) != 0;
  copy.has_span = (item.flags & VERBATIM_ITEM_NO_SPAN) == 0;
  if (copy.has_span) {
    copy.span = checked_span(item.span, source_, "an item's span");
    if (item.span.start < std::exchange(last_start_, item.span.start)) {
      fault(fmt::format("the item at byte {}", item.span.start), "is out of order");
    }
  }
  const char* field = reinterpret_cast<const char*>(item.fields);
  for (std::uint32_t i = 0; i < item.field_count; ++i, field += item.field_stride) {
    add_field(*reinterpret_cast<const verbatim_field*>(field));
  }
}

}  // namespace verbatim
