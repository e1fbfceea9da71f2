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
  std::string room;
  return std::string(decoded_value(source, attribute, room));
}

std::string_view decoded_value(std::string_view source, const Attribute& attribute,
                               std::string& room) {
  constexpr std::size_t slack = 16;  // So that the end too is searched a block at a time.
  const std::string_view written = slice(source, attribute.value);
  const std::string_view searched = source.substr(0, attribute.value.end + slack);
  if (find_any<'\r', '&'>(searched, attribute.value.start) >= attribute.value.end) return written;
  std::string value;
  char previous = 0;
  for (const char c : written) {
    if (c != '\n' || previous != '\r') value += c == '\r' ? '\n' : c;
    previous = c;
  }
  room = decode_references(value, ReferenceContext::attribute);
  return room;
}

}  // namespace verbatim::markup
