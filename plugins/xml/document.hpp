#pragma once

#include <string_view>
#include <vector>

#include "markup/elements.hpp"
#include "markup/tree.hpp"

namespace verbatim::xml {

// A source that is known to be well-formed and within the limits.
struct Document {
  // Throws a Decline if it is not.
  Document(std::string_view source, const plugin::Limits& given_limits);

  std::string_view xml;
  plugin::Limits limits;
  std::uint64_t nodes = 0;
  // For each element, in source order: whether it has text of its own.
  std::vector<char> has_text;
};

void push_text(const Document& document, plugin::Runs& runs);
void push_metadata(const Document& document, plugin::Items& items);
markup::Tree build_tree(const Document& document);

}  // namespace verbatim::xml
