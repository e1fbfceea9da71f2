#include "markup/budget.hpp"

#include <string>

#include "markup/attributes.hpp"

namespace verbatim::markup {

void Budget::check_long_tag(std::string_view tag) const {
  auto reader = AttributeReader::of_tag(tag, 0);
  check_string(reader.position() - (tag.starts_with("</") ? 2 : 1));
  std::uint64_t count = 0;
  while (const auto attribute = reader.next()) {
    if (++count > max_attributes_) {
      decline("attributes", "an element has more than ", max_attributes_, " attributes");
    }
    check_string(std::max(length(attribute->name), length(attribute->value)));
  }
}

void Budget::decline(const char* limit, const char* before, std::uint64_t value,
                     const char* after) {
  throw plugin::Decline::over_limit(limit, before + std::to_string(value) + after);
}

}  // namespace verbatim::markup
