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
  std::string value;
  char previous = 0;
  for (const char c : slice(source, attribute.value)) {
    if (c != '\n' || previous != '\r') value += c == '\r' ? '\n' : c;
    previous = c;
  }
  return decode_references(value, ReferenceContext::attribute);
}

}  // namespace verbatim::markup
