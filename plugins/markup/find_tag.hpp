// From a tag's name to its element, in a few instructions: this runs for every tag.
#pragma once

#include <bit>
#include <cstring>

#include "markup/ascii.hpp"
#include "markup/elements.hpp"

namespace verbatim::markup {
namespace tag_lookup {

// A name's first eight bytes in lower case, the first of them lowest, padded with zeros.
using Key = std::uint64_t;

constexpr Key key_of(std::string_view name) {
  Key key = 0;
  for (std::size_t i = 0; i < name.size() && i < sizeof key; ++i) {
    key |= Key{static_cast<unsigned char>(to_lower(name[i]))} << (8 * i);
  }
  return key;
}

// The same bytes as they are written, and without a loop where eight can be read.
[[gnu::always_inline]] inline Key written_key_at(std::string_view source, Span name) {
  if (std::endian::native != std::endian::little || name.start + sizeof(Key) > source.size()) {
    return key_of(slice(source, name));
  }
  Key key = 0;
  std::memcpy(&key, source.data() + name.start, sizeof key);
  return length(name) < sizeof key ? key & ((Key{1} << 8 * length(name)) - 1) : key;
}

// Any odd factor gives right answers. This one was found by trial, to give each key a slot of its
// own.
constexpr std::size_t slot_count = 2048;
constexpr std::size_t home_slot(Key key) { return (key * 0xB1D358A12AEE0535) >> 53U; }

struct Lookup {
  std::array<Tag, slot_count> slots{};  // Open addressing.
  std::array<Key, element_table.size()> keys{};
};

inline constexpr Lookup lookup = [] {
  Lookup result;
  for (std::size_t position = 1; position < element_table.size(); ++position) {
    result.keys[position] = key_of(element_table[position].name);
    std::size_t slot = home_slot(result.keys[position]);
    while (result.slots[slot] != Tag::unknown) slot = (slot + 1) % slot_count;
    result.slots[slot] = static_cast<Tag>(position);
  }
  return result;
}();

// For a name that is long, has capitals, or is not in the table.
[[gnu::noinline]] inline Tag find_unusual(std::string_view name) {
  for (std::size_t slot = home_slot(key_of(name));; slot = (slot + 1) % slot_count) {
    const Tag tag = lookup.slots[slot];
    if (tag == Tag::unknown || equals_ignoring_case(name, rules_of(tag).name)) return tag;
  }
}

// An element's end tag as it is nearly always written, if that fits in a Key.
struct PlainEndTag {
  Key bytes = 1;  // With no mask, this matches nothing.
  Key mask = 0;
};

inline constexpr auto plain_end_tags = [] {
  std::array<PlainEndTag, element_table.size()> tags{};
  for (std::size_t position = 1; position < tags.size(); ++position) {
    const std::string_view name = element_table[position].name;
    if (name.size() + 3 > sizeof(Key)) continue;
    tags[position] = {key_of("</") | key_of(name) << 16U | key_of(">") << (8 * name.size() + 16),
                      ~Key{0} >> (64 - 8 * (name.size() + 3))};
  }
  return tags;
}();

}  // namespace tag_lookup

// Whether `</name>` stands at `at`, in lower case. It may say no to a long name, or near the end.
[[gnu::always_inline]] inline bool has_plain_end_tag_at(std::string_view source, std::size_t at,
                                                        Tag tag) {
  using namespace tag_lookup;
  if (std::endian::native != std::endian::little || at + sizeof(Key) > source.size()) return false;
  Key word = 0;
  std::memcpy(&word, source.data() + at, sizeof word);
  const auto [bytes, mask] = plain_end_tags[static_cast<std::size_t>(tag)];
  return (word & mask) == bytes;
}

// The element whose name, in any letter case, is at `name` in the source.
[[gnu::always_inline]] inline Tag find_tag(std::string_view source, Span name) {
  using namespace tag_lookup;
  const Key key = written_key_at(source, name);
  const Tag tag = lookup.slots[home_slot(key)];
  if (lookup.keys[static_cast<std::size_t>(tag)] == key && length(name) < sizeof key) [[likely]] {
    return tag;
  }
  return find_unusual(slice(source, name));
}

}  // namespace verbatim::markup
