#pragma once

#include <verbatim/plugin.h>

#include <array>
#include <unordered_map>

#include "plugins/adapter.hpp"

namespace verbatim {

// These throw a ContractFault that says what is wrong with `what`.
std::string_view checked_text(verbatim_string text, std::string_view what);
Span checked_span(verbatim_span span, const SourceView& source, std::string_view what);

// Checks the items that an adapter pushes, and copies them.
class ItemCollector {
 public:
  explicit ItemCollector(const SourceView& source) : source_(source) {}

  // Throws a ContractFault.
  void add(const verbatim_item& item);
  ItemList finish() && { return std::move(list_); }

 private:
  struct ShortName {
    std::uint64_t bytes;
    std::uint32_t size;
    std::uint32_t number;
  };

  void make_room();
  std::uint32_t number_of(verbatim_string name);
  std::uint32_t look_up(verbatim_string name);
  void add_field(const verbatim_field& field);

  const SourceView& source_;
  ItemList list_;
  std::uint64_t last_start_ = 0;
  std::unordered_map<std::string, std::uint32_t> numbers_;
  std::array<ShortName, 128> recent_{};  // Spares most look-ups in `numbers_`.
  // By name: the last item that had such a field, from 1; or `reserved`.
  std::vector<std::uint64_t> last_use_;
};

}  // namespace verbatim
