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

std::uint32_t start_of(std::string_view source, const Node& list) {
  return *scan_list_marker(slice(source, list.span))->number;
}

}  // namespace verbatim::markdown
