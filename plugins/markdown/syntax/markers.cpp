#include "markdown/syntax/markers.hpp"

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {
namespace {

constexpr std::size_t deepest_heading = 6;
constexpr std::size_t longest_list_number = 9;

// The length of the run that the line starts with, if nothing but blanks follows it, or else zero.
std::size_t lone_run(std::string_view line) {
  const std::size_t size = skip_run(line, 0, line[0]);
  return skip_blanks(line, size) == line.size() ? size : 0;
}

bool ends_marker(std::string_view line, std::size_t at) {
  return at == line.size() || is_white(line[at]);
}

}  // namespace

std::optional<AtxHeading> scan_atx_heading(std::string_view line) {
  const std::size_t level = skip_run(line, 0, '#');
  if (level == 0 || level > deepest_heading || !ends_marker(line, level)) return std::nullopt;

  Span content = trim(line, {level, line.size()});
  std::size_t closing = content.end;
  while (closing > content.start && line[closing - 1] == '#') --closing;
  if (is_blank(line[closing - 1])) content = trim(line, {content.start, closing});
  return AtxHeading{static_cast<std::uint8_t>(level), content};
}

std::optional<std::uint8_t> scan_underline(std::string_view line) {
  if ((line[0] != '=' && line[0] != '-') || lone_run(line) == 0) return std::nullopt;
  return line[0] == '=' ? 1 : 2;
}

std::optional<Fence> scan_fence(std::string_view line) {
  const char mark = line[0];
  if (mark != '`' && mark != '~') return std::nullopt;
  const std::size_t size = skip_run(line, 0, mark);
  if (size < 3) return std::nullopt;
  if (mark == '`' && line.find('`', size) != std::string_view::npos) return std::nullopt;
  return Fence{mark, size, trim(line, {size, line.size()})};
}

bool closes_fence(const Fence& fence, std::string_view line) {
  return line[0] == fence.mark && lone_run(line) >= fence.size;
}

std::optional<ListMarker> scan_list_marker(std::string_view line) {
  if (line[0] == '-' || line[0] == '+' || line[0] == '*') {
    if (!ends_marker(line, 1)) return std::nullopt;
    return ListMarker{line[0], 1, std::nullopt};
  }
  const std::size_t digits = skip_while(line.substr(0, longest_list_number), 0, markup::is_digit);
  const char mark = peek(line, digits);
  if (digits == 0 || (mark != '.' && mark != ')') || !ends_marker(line, digits + 1)) {
    return std::nullopt;
  }
  std::uint32_t number = 0;
  for (const char digit : line.substr(0, digits)) number = number * 10 + (digit - '0');
  return ListMarker{mark, digits + 1, number};
}

RuleScan scan_rule(std::string_view line) {
  const char mark = line[0];
  if (mark != '-' && mark != '*' && mark != '_') return {false, 0};
  std::size_t marks = 0;
  std::size_t at = 0;
  for (; peek(line, at) == mark; at = skip_blanks(line, at + 1)) ++marks;
  return {at == line.size() && marks >= 3, at};
}

}  // namespace verbatim::markdown
