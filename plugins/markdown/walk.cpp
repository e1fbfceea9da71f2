#include "markdown/walk.hpp"

#include "markdown/syntax/characters.hpp"
#include "markdown/syntax/escapes.hpp"
#include "markdown/syntax/markers.hpp"
#include "markdown/walker.hpp"

namespace verbatim::markdown {

std::string Target::href() const {
  return std::string(implied_scheme) +
         (is_literal ? std::string(destination) : unescape(destination));
}

void walk(const Blocks& blocks, const plugin::Limits& limits, Visitor& visitor) {
  Walker(blocks, limits, visitor).walk();
}

std::string info_of(std::string_view source, const Node& code_block) {
  if (!code_block.traits.is_fenced) return {};
  const std::size_t start = code_block.span.start;
  const std::string_view line = slice(source, {start, line_end(source, start)});
  return unescape(slice(line, scan_fence(line)->info));
}

std::string language_of(std::string_view source, const Node& code_block) {
  const std::string info = info_of(source, code_block);
  return info.substr(0, info.find_first_of(" \t"));
}

Span marker_of(std::string_view source, const Node& item) {
  return {item.span.start, item.span.start + scan_list_marker(slice(source, item.span))->size};
}

Span task_box_of(std::string_view source, const Node& item) {
  const std::size_t start = source.find('[', item.span.start);
  return {start, start + 3};
}

std::uint32_t start_of(std::string_view source, const Node& list) {
  return *scan_list_marker(slice(source, list.span))->number;
}

}  // namespace verbatim::markdown
