#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/offsets.hpp>

namespace verbatim {

// An adapter's answer, held until it is complete, since a decline voids it. It is flat, so that a
// tree of millions of nodes takes a handful of allocations.
struct ItemList {
  struct Field {
    std::uint32_t name;  // In `names`.
    std::uint32_t type;  // VERBATIM_FIELD_...
    // A span; the place of a string in `strings`; or in `start`, the bits of a number.
    Span value;

    friend bool operator==(const Field&, const Field&) = default;
  };

  struct Item {
    Span span;
    std::uint64_t first_field;
    std::uint32_t field_count;
    std::uint32_t kind : 30;  // In `names`.
    std::uint32_t has_span : 1;
    std::uint32_t is_container : 1;

    friend bool operator==(const Item&, const Item&) = default;
  };

  std::vector<Item> items;
  std::vector<Field> fields;
  std::vector<std::string> names;
  std::string strings;

  [[nodiscard]] std::span<const Field> fields_of(const Item& item) const {
    return std::span(fields).subspan(item.first_field, item.field_count);
  }

  [[nodiscard]] std::string_view string_of(const Field& field) const {
    return std::string_view(strings).substr(field.value.start, field.value.end - field.value.start);
  }

  // The item's field of this name and type, or null.
  [[nodiscard]] const Field* find(const Item& item, std::string_view name,
                                  std::uint32_t type) const {
    for (const Field& field : fields_of(item)) {
      if (field.type == type && names[field.name] == name) return &field;
    }
    return nullptr;
  }

  friend bool operator==(const ItemList&, const ItemList&) = default;
};

}  // namespace verbatim
