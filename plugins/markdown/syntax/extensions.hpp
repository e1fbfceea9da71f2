// What sites and note-taking programs add to GitHub's Markdown.
#pragma once

#include <optional>
#include <string_view>

#include "markdown/node.hpp"

namespace verbatim::markdown {

// The end of the `$x$` or `$$x$$` that starts at `at`, if that is math and not money.
std::optional<std::size_t> scan_math(std::string_view text, std::size_t at);

// `[[page]]` or `[[page|label]]`.
struct WikiLink {
  Span page;
  Span label;
  std::size_t end;
};
std::optional<WikiLink> scan_wiki_link(std::string_view text, std::size_t at);

// A heading's content without the `{#id}` or `{.class}` at its end.
Span without_attributes(std::string_view text, Span content);

// The title in a line such as `!!! note "Title"` or `:::tip`, which is the box's type if it has no
// other. It may be empty.
std::optional<Span> scan_box_title(std::string_view line);

// Whether a paragraph that starts with this line is JavaScript. Outside MDX, only a whole import
// is.
bool starts_module_code(std::string_view line, Dialect dialect);

// Finds the tags of components in MDX, whose attributes may be expressions, from left to right.
class ComponentScanner {
 public:
  // The end of the tag or `{/* comment */}` that starts at `at`, if one does.
  std::optional<std::size_t> scan(std::string_view text, std::size_t at);

 private:
  std::size_t none_before_ = 0;  // Where the last search failed, so that no text is read twice.
};

}  // namespace verbatim::markdown
