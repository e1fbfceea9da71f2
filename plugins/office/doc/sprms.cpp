#include "office/doc/sprms.hpp"

#include <span>

namespace verbatim::office::doc {
namespace {

struct ByteCode {
  std::uint8_t code;
  Property property;
};

// The numbers of Word 6, which Word 97 still uses in the modifiers of pieces.
constexpr auto byte_codes = std::to_array<ByteCode>({
    {2, Property::paragraph_style},
    {9, Property::page_break_before},
    {12, Property::old_number},
    {13, Property::old_list_level},
    {23, Property::tab_stops},
    {24, Property::in_table},
    {25, Property::row_end},
    {29, Property::frame},
    {47, Property::palette_paragraph_shading},
    {65, Property::deleted},
    {68, Property::location},
    {71, Property::has_data},
    {74, Property::symbol},
    {75, Property::ole_object},
    {80, Property::character_style},
    {83, Property::plain},
    {85, Property::bold},
    {86, Property::italic},
    {87, Property::struck},
    {89, Property::shadow},
    {92, Property::hidden},
    {93, Property::only_font},
    {97, Property::language},
    {98, Property::palette_ink},
    {101, Property::shift},
    {104, Property::script},
    {117, Property::special},
    {142, Property::section_break},
    {143, Property::title_page},
    {153, Property::old_headers},
    {186, Property::header_row},
    {190, Property::cells},
    {191, Property::palette_cell_shadings},
    {192, Property::table_look},
    {194, Property::insert_cells},
    {195, Property::delete_cells},
    {196, Property::cell_widths},
    {197, Property::merge_cells},
    {198, Property::split_cells},
    {200, Property::shade_cells_from_palette},
});

// Those that it has added there, or given another meaning.
constexpr auto later_byte_codes = std::to_array<ByteCode>({
    {12, Property::list_level},
    {77, Property::highlight},
    {78, Property::emboss},
    {115, Property::doubly_struck},
    {116, Property::imprint},
    {120, Property::outline_level},
});

Property property_in(std::span<const ByteCode> codes, unsigned code) {
  const auto found = std::ranges::lower_bound(codes, code, std::less(), &ByteCode::code);
  return found != codes.end() && found->code == code ? found->property : Property::unknown;
}

// The size of the operand for each number of Word 6, as a hexadecimal digit. At a dash, and beyond
// the end, the operand starts with its size.
constexpr std::string_view old_sizes =
    "0-2-11111111-11-2222422-11222122"   // From 0
    "222221222222122222110-----------"   // From 32
    "-111-24123-1----2--0-11111111213"   // From 64
    "2212121-1--2-22------111-2222---"   // From 96
    "---11---331122112211221111222211"   // From 128
    "221022222222----------22211C-2--"   // From 160
    "454242254-----------------------";  // From 192

std::optional<std::size_t> old_size_of(unsigned code) {
  if (code >= old_sizes.size() || old_sizes[code] == '-') return std::nullopt;
  return std::string_view("0123456789ABC").find(old_sizes[code]);
}

// MS-DOC 2.2.5.1: the three highest bits of a number give the size.
std::optional<std::size_t> size_of(std::uint16_t code) {
  constexpr std::array<std::optional<std::size_t>, 8> sizes{1, 1, 2, 4, 2, 2, std::nullopt, 3};
  return sizes[code >> 13U];
}

std::string_view take_sized_operand(std::string_view& rest, Property property) {
  if (property == Property::cells) {
    const std::uint16_t size_and_one = u16(take(rest, 2), 0);
    return take(rest, std::max(size_and_one - 1, 0));
  }
  // MS-DOC 2.9.182: too many for a byte. Those that are removed come first, then those added.
  if (property == Property::tab_stops && u8(rest, 0) == UINT8_MAX) {
    take(rest, 1);
    take_counted<std::uint8_t>(rest, 4);
    return take_counted<std::uint8_t>(rest, 3);
  }
  return take_counted<std::uint8_t>(rest);
}

// Nothing if the list ends within it.
std::optional<Sprm> take_sprm(std::string_view& rest, bool is_old) {
  const std::uint16_t code = is_old ? u8(take(rest, 1), 0) : u16(take(rest, 2), 0);
  const Property property = is_old ? property_in(byte_codes, code) : static_cast<Property>(code);
  const std::optional<std::size_t> size = is_old ? old_size_of(code) : size_of(code);
  if (rest.size() < size.value_or(1)) return std::nullopt;
  return Sprm{property, size ? take(rest, *size) : take_sized_operand(rest, property)};
}

}  // namespace

void read_sprms(File& file, std::string_view list, Sprms& sprms) {
  file.count_formatting(list.size());
  bool has_overflowed = false;
  while (!list.empty()) {
    const std::optional<Sprm> sprm = take_sprm(list, file.is_old());
    if (!sprm) return;
    if (sprm->property != Property::overflow && sprm->property != Property::early_overflow) {
      sprms.push_back(*sprm);
    } else if (!has_overflowed) {
      has_overflowed = true;
      // A list that is too long for its page lies in the data stream.
      std::string_view there = bytes_from(file.data_stream(), u32(sprm->operand, 0));
      list = take_counted<std::uint16_t>(there);
      file.count_formatting(list.size());
    }
  }
}

Sprm short_sprm(const File& file, std::string_view modifier) {
  const unsigned code = u8(modifier, 0) >> 1U;
  Property property = file.is_old() ? Property::unknown : property_in(later_byte_codes, code);
  if (property == Property::unknown && old_size_of(code).value_or(2) <= 1) {
    property = property_in(byte_codes, code);
  }
  return {property, bytes_from(modifier, 1)};
}

}  // namespace verbatim::office::doc
