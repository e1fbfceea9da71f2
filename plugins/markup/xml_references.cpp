#include "markup/xml_references.hpp"

#include <charconv>

#include "markup/utf8.hpp"

namespace verbatim::xml {
namespace {

constexpr bool is_xml_character(std::uint32_t code) {
  return code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0xD800) ||
         (code >= 0xE000 && code < 0xFFFE) || (code >= 0x10000 && code < 0x110000);
}

}  // namespace

std::optional<markup::Reference> read_reference(std::string_view text, std::size_t at) {
  const std::size_t semicolon = text.find(';', at);
  if (semicolon == std::string_view::npos) return std::nullopt;
  const std::string_view name = text.substr(at + 1, semicolon - at - 1);
  if (name.starts_with('#')) {
    const bool is_hex = name.starts_with("#x");
    const char* const end = name.data() + name.size();
    std::uint32_t code = 0;
    const auto read = std::from_chars(name.data() + (is_hex ? 2 : 1), end, code, is_hex ? 16 : 10);
    if (read.ptr != end || !is_xml_character(code)) return std::nullopt;
    return markup::Reference(semicolon + 1, markup::Utf8Character(code).view());
  }
  const std::string_view meaning = name == "amp"    ? "&"
                                   : name == "lt"   ? "<"
                                   : name == "gt"   ? ">"
                                   : name == "quot" ? "\""
                                   : name == "apos" ? "'"
                                                    : "";
  if (meaning.empty()) return std::nullopt;
  return markup::Reference(semicolon + 1, meaning);
}

}  // namespace verbatim::xml
