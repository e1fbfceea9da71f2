// YAML or TOML at the top of a document. Only its keys, scalars and lists of scalars are read.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "markdown/node.hpp"

namespace verbatim::markdown {

struct FrontMatter {
  enum class Language { yaml, toml };

  Language language;
  Span span;  // With both fences.
  Span body;
};

// Finds it only if it looks like keys and values: a document that opens with a rule has none.
std::optional<FrontMatter> find_front_matter(std::string_view source);

struct Scalar {
  std::string name;
  std::string value;
  Span span;  // From the key to the end of the value; in a list, just the item.
};

// The scalars of the top-level keys, in source order.
std::vector<Scalar> scalars_of(std::string_view source, const FrontMatter& front_matter);

}  // namespace verbatim::markdown
