#include "xml/references.hpp"

#include <charconv>

#include "markup/utf8.hpp"

namespace verbatim::xml {

std::optional<markup::Reference> read_reference(std::string_view text, std::size_t at) {
  const std::size_t end = text.find(';', at) + 1;
  const std::string_view name = text.substr(at + 1, end - at - 2);
  if (name.starts_with('#')) {
    const bool is_hex = name.starts_with("#x");
    std::uint32_t code = 0;
    std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), code,
                    is_hex ? 16 : 10);
    return markup::Reference(end, markup::Utf8Character(code).view());
  }
  const std::string_view meaning = name == "amp"    ? "&"
                                   : name == "lt"   ? "<"
                                   : name == "gt"   ? ">"
                                   : name == "quot" ? "\""
                                   : name == "apos" ? "'"
                                                    : "";
  if (meaning.empty()) return std::nullopt;
  return markup::Reference(end, meaning);
}

}  // namespace verbatim::xml
