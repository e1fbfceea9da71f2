#include "markup/attributes.hpp"

#include "markup/references.hpp"

namespace verbatim::markup {

std::optional<Attribute> find_attribute(std::string_view source, std::size_t tag_start,
                                        std::string_view name) {
  auto reader = AttributeReader::of_tag(source, tag_start);
  while (const auto attribute = reader.next()) {
    if (equals_ignoring_case(slice(source, attribute->name), name)) return attribute;
  }
  return std::nullopt;
}

std::string decoded_value(std::string_view source, const Attribute& attribute) {
  const std::string_view written = slice(source, attribute.value);
  if (find_any<'\r', '&'>(written, 0) == written.size()) return std::string(written);
  std::string value;
  char previous = 0;
  for (const char c : written) {
    if (c != '\n' || previous != '\r') value += c == '\r' ? '\n' : c;
    previous = c;
  }
  return decode_references(value, ReferenceContext::attribute);
}

}  // namespace verbatim::markup
