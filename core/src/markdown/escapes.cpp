#include "markdown/escapes.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <verbatim/percent_encoding.hpp>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_alphanumeric(char byte) {
  return is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

using ByteSet = std::array<bool, 256>;

constexpr ByteSet set_of(std::string_view bytes) {
  ByteSet set{};
  for (const unsigned char byte : bytes) set[byte] = true;
  return set;
}

constexpr ByteSet may_be_markup = set_of("\\`*_~<&[](|${#\t");
constexpr ByteSet may_change_in_code = set_of("|\t\n");
constexpr ByteSet may_change_in_destination = [] {
  ByteSet set = set_of("<>\\|`\x7F()&");
  std::fill_n(set.begin(), ' ' + 1, true);
  return set;
}();

// The position of the first such byte from `from`, or the size of the text.
std::size_t find_in(const ByteSet& set, std::string_view text, std::size_t from) {
  const auto is_in_set = [&](unsigned char byte) { return set[byte]; };
  return std::find_if(text.begin() + from, text.end(), is_in_set) - text.begin();
}

// Whether `&` and this would be a character reference.
bool continues_reference(std::string_view rest) {
  rest = rest.substr(rest.starts_with('#') ? 1 : 0, 33);
  const auto* end = std::ranges::find_if_not(rest, is_alphanumeric);
  return end != rest.begin() && end != rest.end() && *end == ';';
}

}  // namespace

// The byte that would make a line a heading, a quote, a list, a rule or the like.
std::size_t Escaper::find_block_marker(std::size_t start) const {
  const char first = at(start);
  const char next = at(start + 1);
  if (is_digit(first)) {
    const std::size_t end = block_.find_first_not_of("0123456789", start);
    return (at(end) == '.' || at(end) == ')') && is_blank(at(end + 1)) ? end : nowhere;
  }
  const bool is_marker =
      first == '>' || first == '|' || first == '=' ||
      ((first == '#' || first == '+') && (is_blank(next) || next == first)) ||
      (first == '-' && (is_blank(next) || next == '-' || next == ':' || next == '|')) ||
      (first == ':' && (next == ':' || next == '-')) ||
      ((first == '!' || first == '?') && next == first) ||
      (first == '[' && (at(start + 2) == ']' || (start == 0 && block_.find("]:") != nowhere)));
  return is_marker ? start : nowhere;
}

bool Escaper::is_markup(std::size_t position, Slice stretch, bool is_in_link) {
  // Markup of any kind may stand beside a stretch.
  const char before = position > stretch.start ? block_[position - 1] : '*';
  const char after = position + 1 < stretch.end ? block_[position + 1] : '*';
  const bool stands_alone = before == ' ' && after == ' ';
  switch (block_[position]) {
    case '\\':
      return !is_alphanumeric(after) && after != ' ';
    case '*':
    case '~':
      return !stands_alone;
    case '_':
      return !stands_alone && !(is_alphanumeric(before) && is_alphanumeric(after));
    case '<':
      return after != ' ' && (after != '=' || !is_blank(at(position + 2)));
    case '&':
      return continues_reference(block_.substr(position + 1));
    case '[':
      return is_in_link || after == '[' || after == '^';
    case ']':
      return is_in_link;
    case '(':
      return position > 0 && block_[position - 1] == ']';
    case '|':
      return setting_ == Setting::cell;
    case '$':  // It could end math.
      return std::exchange(has_dollar_, true) && before != ' ' && !is_alphanumeric(after);
    case '{':
      return setting_ == Setting::heading && (after == '#' || after == '.' || after == ':');
    case '#':
      return setting_ == Setting::heading && position + 1 == block_.size() &&
             !is_alphanumeric(before);
    default:
      return true;
  }
}

void Escaper::append(Slice stretch, bool starts_line, bool is_in_link, std::string& out) {
  const std::string_view text = block_.substr(0, stretch.end);
  std::size_t done = stretch.start;
  const auto escape = [&](std::size_t position) {
    const bool is_tab = text[position] == '\t';
    out += Slice{done, position}.of(text);
    out += is_tab ? ' ' : '\\';
    done = position + (is_tab ? 1 : 0);
  };
  std::size_t from = stretch.start;
  const std::size_t marker = starts_line && stretch.size() > 0 ? find_block_marker(from) : nowhere;
  if (marker < text.size()) {  // Only digits can stand before it.
    escape(marker);
    from = marker + 1;
  }
  for (; (from = find_in(may_be_markup, text, from)) < text.size(); ++from) {
    if (is_markup(from, stretch, is_in_link)) escape(from);
  }
  out += Slice{done, stretch.end}.of(block_);
}

std::size_t longest_run_of_backticks(std::string_view text) {
  std::size_t longest = 0;
  for (std::size_t at = text.find('`'); at != nowhere;) {
    const std::size_t end = std::min(text.find_first_not_of('`', at), text.size());
    longest = std::max(longest, end - at);
    at = text.find('`', end);
  }
  return longest;
}

void append_code(std::string_view code, Setting setting, std::string& out) {
  const std::string fence(longest_run_of_backticks(code) + 1, '`');
  const bool is_padded = code.starts_with('`') || code.ends_with('`');
  out += fence;
  if (is_padded) out += ' ';
  std::size_t done = 0;
  for (std::size_t at = 0; (at = find_in(may_change_in_code, code, done)) < code.size();
       done = at + 1) {
    out += Slice{done, at}.of(code);
    if (code[at] == '|' && setting == Setting::cell) out += '\\';
    out += is_blank(code[at]) ? ' ' : code[at];
  }
  out += code.substr(done);
  if (is_padded) out += ' ';
  out += fence;
}

void append_destination(std::string_view url, std::string& out) {
  std::size_t done = 0;
  for (std::size_t at = 0; (at = find_in(may_change_in_destination, url, done)) < url.size();
       done = at + 1) {
    out += Slice{done, at}.of(url);
    if (url[at] == '&') {
      // Not a backslash: cmark decodes the references in a destination before it looks at those.
      out += continues_reference(url.substr(at + 1)) ? "&amp;" : "&";
    } else if (url[at] == '(' || url[at] == ')') {
      out += '\\';
      out += url[at];
    } else {
      out += percent_encoded(url[at]);
    }
  }
  out += url.substr(done);
}

}  // namespace verbatim
