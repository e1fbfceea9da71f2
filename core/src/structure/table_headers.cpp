#include "structure/table_headers.hpp"

#include "structure/table.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// In code points. What every chunk repeats is cut short, so that the output stays linear.
constexpr std::uint64_t longest_table_header = 1000;

// Long titles must not crowd out the names of the columns.
Slice header_to_repeat(const Table& table, std::string_view text) {
  const Slice whole = table.header();
  const bool fits = skip_forward(text, whole.start, longest_table_header) >= whole.end;
  return fits || table.column_names().size() == 0 ? whole : table.column_names();
}

}  // namespace

std::string_view TableHeaders::above(std::size_t at) {
  const std::optional<std::size_t> table = structure_.around(at, BlockType::table);
  if (!table) return {};
  const auto [known, is_new] = headers_.try_emplace(*table);
  if (is_new) known->second = header_to_repeat(Table(structure_, *table), text_);
  Slice header = known->second;
  if (at < header.end) return {};
  // Empty cells at its start keep their columns.
  while (header.size() > 0 && header.start > 0 && text_[header.start - 1] == '\t') --header.start;
  const std::string_view whole = header.of(text_);
  return whole.substr(0, skip_forward(whole, 0, longest_table_header));
}

}  // namespace verbatim
