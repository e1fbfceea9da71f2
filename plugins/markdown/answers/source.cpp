// The selectors that read the source as it is written: metadata and md-find.
#include "markdown/answers/answers.hpp"
#include "markdown/front_matter/front_matter.hpp"
#include "markup/find.hpp"

namespace verbatim::markdown {

void push_metadata(const Document& document, plugin::Items& items) {
  const std::string_view source = document.blocks.source;
  const std::optional<FrontMatter> front_matter = find_front_matter(source);
  if (!front_matter) return;
  for (const Scalar& scalar : scalars_of(source, *front_matter)) {
    items.push({"metadata", scalar.span}, {{"name", scalar.name}, {"value", scalar.value}});
  }
}

void push_matches(const Document& document, plugin::Items& items) {
  const std::string_view source = document.blocks.source;
  markup::push_matches(items, source, {0, source.size()}, markup::find_pattern(items));
}

}  // namespace verbatim::markdown
