#include "markup/references.hpp"

#include <algorithm>

#include "markup/ascii.hpp"
#include "markup/scan.hpp"
#include "markup/utf8.hpp"

namespace verbatim::markup {
namespace {

constexpr std::size_t longest_name = 31;
constexpr std::size_t longest_legacy_name = 6;

// Arrays in place of pointers, so that loading the plugin relocates nothing here.
struct Entry {
  char name[longest_name + 1];
  char text[7];
  bool is_legacy;  // Also valid without its semicolon.
};

constexpr Entry entries[] = {
#include "markup/named_references.inc"
};

constexpr std::size_t slot_count = 8192;

constexpr std::size_t home_slot(std::string_view name) {
  std::uint32_t hash = 0;
  for (const char c : name) hash = hash * 61 + static_cast<unsigned char>(c);
  return (hash * 0x9E3779B1U) >> 19U;
}

// An open-addressed table of positions in `entries`, counted from 1.
constexpr auto slots = [] {
  std::array<std::uint16_t, slot_count> table{};
  std::uint16_t position = 0;
  for (const Entry& entry : entries) {
    std::size_t slot = home_slot(entry.name);
    while (table[slot] != 0) slot = (slot + 1) % slot_count;
    table[slot] = ++position;
  }
  return table;
}();

const Entry* find_entry(std::string_view name) {
  for (std::size_t slot = home_slot(name); slots[slot] != 0; slot = (slot + 1) % slot_count) {
    const Entry& entry = entries[slots[slot] - 1];
    if (name == entry.name) return &entry;
  }
  return nullptr;
}

// Numbers in the C1 range mean what they do in Windows-1252.
char32_t character_for(std::uint32_t number) {
  constexpr std::u16string_view windows_1252 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(windows_1252.size() == 32);
  if (number == 0 || number > 0x10FFFF || (number >= 0xD800 && number <= 0xDFFF)) return 0xFFFD;
  return number >= 0x80 && number < 0xA0 ? windows_1252[number - 0x80] : number;
}

// `at` is after the `&#`.
std::optional<Reference> read_number(std::string_view text, std::size_t at) {
  const std::uint32_t base = at < text.size() && to_lower(text[at]) == 'x' ? 16 : 10;
  const std::size_t first_digit = base == 16 ? ++at : at;
  std::uint32_t number = 0;
  for (; at < text.size() && is_alphanumeric(text[at]); ++at) {
    const std::uint32_t value = is_digit(text[at]) ? text[at] - '0' : to_lower(text[at]) - 'a' + 10;
    if (value >= base) break;
    number = std::min(number * base + value, 0x110000U);
  }
  if (at == first_digit) return std::nullopt;
  if (at < text.size() && text[at] == ';') ++at;
  return Reference(at, Utf8Character(character_for(number)).view());
}

// `at` is after the `&`.
std::optional<Reference> read_name(std::string_view text, std::size_t at,
                                   ReferenceContext context) {
  const std::string_view rest = text.substr(at, longest_name + 1);
  const std::size_t size =
      std::find_if_not(rest.begin(), rest.end(), is_alphanumeric) - rest.begin();
  if (size < rest.size() && rest[size] == ';') {
    if (const Entry* entry = find_entry(rest.substr(0, size))) {
      return Reference(at + size + 1, entry->text);
    }
  }
  for (std::size_t prefix = std::min(size, longest_legacy_name); prefix > 1; --prefix) {
    const Entry* entry = find_entry(rest.substr(0, prefix));
    if (entry == nullptr || !entry->is_legacy) continue;
    const bool runs_on = prefix < size || (prefix < rest.size() && rest[prefix] == '=');
    if (context == ReferenceContext::attribute && runs_on) break;
    return Reference(at + prefix, entry->text);
  }
  return std::nullopt;
}

}  // namespace

std::string_view named_reference(std::string_view name) {
  const Entry* entry = find_entry(name);
  return entry != nullptr ? entry->text : std::string_view();
}

std::optional<Reference> read_reference(std::string_view text, std::size_t at,
                                        ReferenceContext context) {
  if (at + 1 < text.size() && text[at + 1] == '#') return read_number(text, at + 2);
  return read_name(text, at + 1, context);
}

std::string decode_references(std::string_view text, ReferenceContext context) {
  return with_references_decoded(
      text, [&](std::string_view all, std::size_t at) { return read_reference(all, at, context); });
}

}  // namespace verbatim::markup
