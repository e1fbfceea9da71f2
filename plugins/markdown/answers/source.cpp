// The selectors that read the source as it is written: metadata and md-find.
#include <set>

#include "markdown/answers/answers.hpp"
#include "markdown/front_matter/front_matter.hpp"
#include "markup/find.hpp"

namespace verbatim::markdown {
namespace {

// The name that other formats have for what a site's generator calls so, or nothing.
std::string_view common_name(std::string_view key) {
  if (key == "authors") return "author";
  if (key == "date" || key == "pubDate" || key == "publishDate") return "published";
  if (key == "lastmod" || key == "updated" || key == "last_modified_at" || key == "date-modified") {
    return "modified";
  }
  return {};
}

}  // namespace

void push_metadata(const Document& document, plugin::Items& items) {
  const std::string_view source = document.blocks.source;
  const std::optional<FrontMatter> front_matter = find_front_matter(source);
  if (!front_matter) return;
  const std::vector<Scalar> scalars = scalars_of(source, *front_matter);
  std::set<std::string_view> keys;
  for (const Scalar& scalar : scalars) keys.insert(scalar.name);
  for (const Scalar& scalar : scalars) {
    items.push({"metadata", scalar.span}, {{"name", scalar.name}, {"value", scalar.value}});
    const std::string_view common = common_name(scalar.name);
    if (common.empty() || keys.contains(common)) continue;
    items.push({"metadata", scalar.span}, {{"name", common}, {"value", scalar.value}});
  }
}

void push_matches(const Document& document, plugin::Items& items) {
  const std::string_view source = document.blocks.source;
  markup::push_matches(items, source, {0, source.size()}, markup::find_pattern(items));
}

}  // namespace verbatim::markdown
