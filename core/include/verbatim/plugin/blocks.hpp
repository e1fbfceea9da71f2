// The types of block, and the items that wait for a block to end.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>
#include <verbatim/packed_list.hpp>
#include <verbatim/plugin/items.hpp>

namespace verbatim::plugin {

// The types of plugin.h, which also lists their fields.
enum class Block {
  paragraph,
  quote,
  rule,
  figure,
  caption,
  term,
  definition,
  heading,
  list,
  item,
  code,
  table,
  row,
  cell,
  note,
  emphasis,
  strong,
  inline_code,
  link,
  image,
  label,
  note_ref,
};

inline constexpr auto block_names = std::to_array<std::string_view>(
    {"paragraph", "quote",       "rule", "figure", "caption", "term",    "definition", "heading",
     "list",      "item",        "code", "table",  "row",     "cell",    "note",       "emphasis",
     "strong",    "inline-code", "link", "image",  "label",   "note-ref"});

constexpr std::string_view name_of(Block block) {
  return block_names[static_cast<std::size_t>(block)];
}

// The types that the argument of the selector `block` asks for. Without one, that is all.
class WantedBlocks {
 public:
  explicit WantedBlocks(std::optional<std::string_view> argument) {
    if (!argument) types_.set();
    for (std::string_view rest = argument.value_or(""); !rest.empty();) {
      const std::string_view name = rest.substr(0, rest.find(','));
      const auto* found = std::ranges::find(block_names, name);
      if (found != block_names.end())
        types_.set(static_cast<std::size_t>(found - block_names.begin()));
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    }
  }

  [[nodiscard]] bool has(Block type) const { return types_[static_cast<std::size_t>(type)]; }

 private:
  std::bitset<static_cast<std::size_t>(Block::note_ref) + 1> types_;
};

namespace detail {

// The answer to one selector. An item waits until it and all before it have ended, and then for the
// next item or the finish. By then the adapter may have freed what it was read from.
class HeldItems {
 public:
  using Fields = std::initializer_list<Field>;

  // A table may have millions of these.
  struct Held {
    using Numbers = PackedNumbers<7>;
    [[nodiscard]] Numbers numbers() const {
      return {
          anchors.start, anchors.end - anchors.start,      span.start, span.end - span.start, depth,
          field_count,   2U * block + (has_span ? 1U : 0U)};
    }
    static Held from_numbers(const Numbers& numbers) {
      const auto [anchor, anchor_count, start, size, own_depth, own_fields, kind] = numbers;
      return {.anchors = {anchor, anchor + anchor_count},
              .span = {start, start + size},
              .depth = static_cast<std::uint32_t>(own_depth),
              .field_count = static_cast<std::uint16_t>(own_fields),
              .block = static_cast<std::uint8_t>(kind / 2),
              .has_span = kind % 2 != 0};
    }

    Anchors anchors;
    Span span = {};
    std::uint32_t depth = 0;
    std::uint16_t field_count = 0;
    std::uint8_t block = 0;
    bool has_span = false;
  };

  explicit HeldItems(Items items) : items_(std::move(items)) {}

  [[nodiscard]] const Items& request() const { return items_; }
  [[nodiscard]] bool is_empty() const { return held_.empty(); }

  // Returns the number by which to end it. The spans in its fields count from `part`.
  std::size_t start(const Held& item, const Part& part, Fields first, Fields then = {}) {
    if (have_all_ended_) push();
    // Member by member: a copy of the whole would wait for the stores that have just built it.
    Held& held = held_.emplace_back();
    held.anchors = {item.anchors.start, item.anchors.end};
    held.span = {item.span.start, item.span.end};
    held.depth = item.depth;
    held.field_count = static_cast<std::uint16_t>(first.size() + then.size());
    held.block = item.block;
    held.has_span = item.has_span;
    for (const Field& field : first) keep(field, part);
    for (const Field& field : then) keep(field, part);
    return held_.size() - 1;
  }

  void end(std::size_t number, std::uint64_t anchor, std::optional<std::uint64_t> position = {}) {
    Held& item = held_.edit(number);
    item.anchors.end = anchor;
    if (position && item.has_span) item.span.end = *position;
    have_all_ended_ = number == 0;
  }

  void push() {
    const bool is_block = items_.selector() == "block";
    for (const Held item : held_) {
      own_.clear();
      if (is_block) {
        own_.emplace_back("type", name_of(static_cast<Block>(item.block)));
        own_.emplace_back("depth", item.depth);
      }
      for (int left = item.field_count; left > 0; --left, fields_.pop_front()) {
        own_.push_back(fields_.front());
      }
      items_.push({items_.selector(), item.has_span ? std::optional(item.span) : std::nullopt,
                   is_block, item.anchors},
                  own_);
    }
    held_.clear();
    have_all_ended_ = false;
  }

 private:
  void keep(const Field& given, const Part& part) {
    Field& field = fields_.emplace_back(given);
    field.name = kept_name(given.name);
    if (given.type == VERBATIM_FIELD_STRING) field.value.string = kept(given.value.string);
    if (given.type == VERBATIM_FIELD_SPAN) field.value.span = part.span(given.value.span);
  }

  verbatim_string kept(verbatim_string text) {
    return to_abi(*strings_.emplace(from_abi(text)).first);
  }

  // An answer has only a few names, and comparing those is quicker than hashing one.
  verbatim_string kept_name(verbatim_string name) {
    constexpr std::size_t few = 16;
    for (const std::string_view known : names_) {
      if (known == from_abi(name)) return to_abi(known);
    }
    const verbatim_string copy = kept(name);
    if (names_.size() < few) names_.push_back(from_abi(copy));
    return copy;
  }

  Items items_;
  PackedList<Held> held_;
  std::deque<Field> fields_;  // Theirs, in the same order.
  std::unordered_set<std::string> strings_;
  std::vector<std::string_view> names_;  // Some of those.
  std::vector<Field> own_;               // Room for the fields of the item that is pushed.
  bool have_all_ended_ = false;
};

}  // namespace detail
}  // namespace verbatim::plugin
