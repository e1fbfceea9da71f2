#pragma once

#include <verbatim/plugin.h>

#include <array>
#include <unordered_map>

#include "plugins/item_list.hpp"

namespace verbatim {

// Throws a ContractFault that says what is wrong with `what`.
std::string_view checked_text(verbatim_string text, std::string_view what);

// Checks the items that an adapter pushes, and copies them.
class ItemCollector {
 public:
  ItemCollector(const AddressSpace& space, Sequence sequence)
      : space_(space), sequence_(sequence) {}

  // Throws a ContractFault, or a decline if the items repeat far more than the document holds.
  void add(const verbatim_item& item);
  // The memory that they fill so far, if none are packed.
  [[nodiscard]] std::uint64_t bytes() const {
    const auto of = [](const auto& list) { return list.size() * sizeof list[0]; };
    return of(list_.items) + of(list_.fields) + of(list_.strings);
  }
  ItemList finish() && { return std::move(list_); }

 private:
  void make_room();
  std::uint32_t number_of(verbatim_string name);
  std::uint32_t look_up(verbatim_string name);
  void check_string_bytes();
  void count_string_bytes(std::uint64_t bytes);
  void add_field(const verbatim_field& field);
  [[nodiscard]] bool is_same(const verbatim_field& field, const ItemList::Field& kept) const;
  bool share_fields(const verbatim_item& item);

  const AddressSpace& space_;
  Sequence sequence_;
  ItemList list_;
  std::size_t room_ = 1;            // For how many items it has been made.
  std::uint64_t string_bytes_ = 0;  // As they were pushed, shared or not.
  std::uint64_t most_string_bytes_ = 0;
  // By a hash of its fields: the last item that had such fields.
  static constexpr unsigned hash_bits = 10;
  std::array<std::uint32_t, 1U << hash_bits> recent_{};
  std::uint64_t last_start_ = 0;
  std::unordered_map<std::string, std::uint32_t> numbers_;
  // By name: the last item that had such a field, from 1; or `reserved`.
  std::vector<std::uint64_t> last_use_;
};

}  // namespace verbatim
