#include "plugins/item_collector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>
#include <verbatim/remedy.hpp>

#include "records/faults.hpp"
#include "text/utf8.hpp"
#include "text/word_scan.hpp"

namespace verbatim {
namespace {

constexpr std::uint64_t reserved = UINT64_MAX;
constexpr std::array<std::string_view, 10> engine_fields{
    "source", "kind", "span", "line", "column", "literal", "text", "range", "decline", "error"};

[[noreturn, gnu::noinline]] void fault(std::string_view what, std::string_view problem) {
  throw ContractFault(fmt::format("{} {}", what, problem));
}

const verbatim_field& field_at(const verbatim_item& item, std::size_t index) {
  return *reinterpret_cast<const verbatim_field*>(reinterpret_cast<const char*>(item.fields) +
                                                  index * item.field_stride);
}

bool is_number(const verbatim_field& field) {
  return field.type == VERBATIM_FIELD_INTEGER || field.type == VERBATIM_FIELD_BOOLEAN;
}

// Of a string it takes only the size and the last byte, which tell the types of block apart.
std::uint64_t hash_of_fields(const verbatim_item& item) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;  // Fibonacci hashing.
  std::uint64_t hash = 0;
  for (std::uint32_t i = 0; i < item.field_count; ++i) {
    const verbatim_field& field = field_at(item, i);
    if (is_number(field)) hash += static_cast<std::uint64_t>(field.value.integer);
    if (field.type == VERBATIM_FIELD_STRING && field.value.string.data != nullptr) {
      const std::string_view text(field.value.string.data, field.value.string.size);
      if (!text.empty()) hash += text.size() << 8U | static_cast<unsigned char>(text.back());
    }
    hash = (hash + field.name.size) * golden_ratio;
  }
  return hash;
}

}  // namespace

std::string_view checked_text(verbatim_string text, std::string_view what) {
  if (text.size == 0) return {};
  if (text.data == nullptr) fault(what, "is null");
  const std::string_view view(text.data, text.size);
  if (end_of_ascii(view) != view.size() && find_invalid_utf8(view) != view.size()) {
    fault(what, "is not UTF-8");
  }
  return view;
}

[[gnu::noinline]] std::uint32_t ItemCollector::look_up(verbatim_string name) {
  const std::string text(checked_text(name, "a kind or field name"));
  const auto [entry, is_new] = numbers_.emplace(text, list_.names.size());
  if (is_new) {
    list_.names.push_back(text);
    const bool is_reserved = std::count(engine_fields.begin(), engine_fields.end(), text) != 0;
    last_use_.push_back(is_reserved ? reserved : 0);
  }
  return entry->second;
}

// The place of a name in `list_.names`, to which it is added if it is new.
[[gnu::always_inline]] inline std::uint32_t ItemCollector::number_of(verbatim_string name) {
  if (name.size == 0 || name.data == nullptr) fault("a kind or field name", "is empty");
  // Nearly every answer has only a few names, and comparing those is quicker than hashing one.
  constexpr std::size_t few = 16;
  for (std::uint32_t number = 0; number < std::min(list_.names.size(), few); ++number) {
    if (is_same_name(list_.names[number], {name.data, name.size})) return number;
  }
  return look_up(name);
}

// Parts may have been declared since the last time.
[[gnu::noinline]] void ItemCollector::check_string_bytes() {
  most_string_bytes_ = most_repeated(space_.size());
  if (string_bytes_ > most_string_bytes_)
    throw too_much_repeated(mention(Remedy::fields) + " can leave out what repeats");
}

void ItemCollector::count_string_bytes(std::uint64_t bytes) {
  string_bytes_ += bytes;
  if (string_bytes_ > most_string_bytes_) check_string_bytes();
}

[[gnu::always_inline]] inline void ItemCollector::add_field(const verbatim_field& field) {
  const std::uint32_t name = number_of(field.name);
  const std::uint64_t last_use = std::exchange(last_use_[name], list_.items.size());
  if (last_use >= list_.items.size()) {
    fault(fmt::format("the field '{}'", list_.names[name]),
          last_use == reserved ? "is one of the engine's own" : "stands twice in an item");
  }
  Extent value;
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
      count_string_bytes(value.end - value.start);
      break;
    case VERBATIM_FIELD_SPAN:
      value = space_.checked(field.value.span, "a field's span");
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

// If it is the same as a field that has passed the checks, it needs none.
bool ItemCollector::is_same(const verbatim_field& field, const ItemList::Field& kept) const {
  const auto says = [](verbatim_string given, std::string_view known) {
    return (given.data != nullptr || given.size == 0) && given.size == known.size() &&
           is_same_name({given.data, given.size}, known);
  };
  if (field.type != kept.type || !says(field.name, list_.names[kept.name])) return false;
  if (field.type == VERBATIM_FIELD_STRING) return says(field.value.string, list_.string_of(kept));
  return is_number(field) ? static_cast<std::uint64_t>(field.value.integer) == kept.value.start
                          : field.type == VERBATIM_FIELD_NULL;
}

// The fields of a cell take more room than the rest of it, and are mostly those of one above it.
// Returns whether the last item has got those of an earlier one.
bool ItemCollector::share_fields(const verbatim_item& item) {
  const auto index = static_cast<std::uint32_t>(list_.items.size() - 1);
  const std::uint32_t earlier =
      std::exchange(recent_[hash_of_fields(item) >> (64 - hash_bits)], index);
  if (earlier == index || list_.items[earlier].field_count != item.field_count) return false;
  const std::uint64_t first_field = list_.items[earlier].first_field;
  const auto kept = std::span(list_.fields).subspan(first_field, item.field_count);
  std::uint64_t string_bytes = 0;
  for (std::uint32_t i = 0; i < item.field_count; ++i) {
    if (!is_same(field_at(item, i), kept[i])) return false;
    if (kept[i].type == VERBATIM_FIELD_STRING)
      string_bytes += kept[i].value.end - kept[i].value.start;
  }
  count_string_bytes(string_bytes);
  list_.items.back().first_field = first_field;
  return true;
}

// Items come in source order, so how far they have come says how many there will be. That saves
// most of the copying of a vector that doubles.
[[gnu::noinline]] void ItemCollector::make_room() {
  constexpr std::size_t long_list = std::size_t{1} << 18U;
  const std::size_t twice_the_estimate = 2 * space_.source().size / (last_start_ + 1);
  const std::size_t factor =
      std::clamp<std::size_t>(twice_the_estimate, 2, list_.items.size() < long_list ? 32 : 2);
  room_ *= factor;
  list_.items.reserve(room_);
  list_.fields.reserve(factor * list_.fields.size());
}

[[gnu::flatten]] void ItemCollector::add(const verbatim_item& item) {
  if (item.field_count != 0 &&
      (item.fields == nullptr || item.field_stride < sizeof(verbatim_field))) {
    fault("an item's array of fields", "is null, or its stride is too small");
  }
  if (list_.items.size() == room_) make_room();
  ItemList::Item& copy = list_.items.emplace_back();
  copy.first_field = list_.fields.size();
  copy.field_count = item.field_count;
  copy.kind = number_of(item.kind) & ItemList::Item::kind_mask;
  copy.is_container = (item.flags & VERBATIM_ITEM_CONTAINER) != 0;
  copy.has_span = (item.flags & VERBATIM_ITEM_NO_SPAN) == 0;
  if (copy.has_span) {
    copy.extent = space_.checked(item.span, "an item's span");
    if (item.span.start < std::exchange(last_start_, item.span.start) &&
        sequence_ == Sequence::source) {
      fault(fmt::format("the item at byte {}", item.span.start), "is out of order");
    }
  }
  copy.is_anchored = (item.flags & VERBATIM_ITEM_ANCHORED) != 0;
  if (copy.is_anchored) {
    if (item.start_anchor > item.end_anchor) fault("an item's anchors", "are out of order");
    copy.anchors = {item.start_anchor, item.end_anchor};
  }

  if (share_fields(item)) return;
  for (std::uint32_t i = 0; i < item.field_count; ++i) add_field(field_at(item, i));
}

}  // namespace verbatim
