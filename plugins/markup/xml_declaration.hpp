#pragma once

#include <string_view>

#include "markup/attributes.hpp"
#include "markup/utf8.hpp"

namespace verbatim::markup {

// Where the source's `<?xml ...?>` starts, if it opens with one.
inline std::optional<std::size_t> find_xml_declaration(std::string_view source) {
  const std::size_t at = skip_space(source, bom_length(source));
  const std::string_view start = source.substr(at, 6);
  if (start.size() == 6 && start.starts_with("<?xml") && is_space(start.back())) return at;
  return std::nullopt;
}

// The encoding that the XML declaration names, or nothing.
inline std::string_view xml_declared_encoding(std::string_view source) {
  const auto declaration = find_xml_declaration(source);
  const auto encoding =
      declaration ? find_attribute(source, *declaration, "encoding") : std::nullopt;
  return encoding ? slice(source, encoding->value) : std::string_view();
}

}  // namespace verbatim::markup
