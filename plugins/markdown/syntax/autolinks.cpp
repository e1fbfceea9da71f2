#include "markdown/syntax/autolinks.hpp"

#include <algorithm>

#include "markdown/syntax/characters.hpp"
#include "markdown/syntax/unicode.hpp"

namespace verbatim::markdown {
namespace {

using markup::is_alpha;
using markup::is_alphanumeric;

constexpr std::size_t longest_scheme = 32;
constexpr std::size_t longest_domain_label = 63;
constexpr std::size_t longest_domain = 253;

bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

template <class Predicate>
std::size_t skip_back(std::string_view text, std::size_t from, std::size_t at, Predicate matches) {
  while (at > from && matches(text[at - 1])) --at;
  return at;
}

// These two give the end of the address, or `start` if there is none.

std::size_t skip_uri(std::string_view text, std::size_t start) {
  const std::size_t colon =
      skip_while(text, start, [](char c) { return is_alphanumeric(c) || is_one_of(c, "+.-"); });
  const std::size_t size = colon - start;
  if (size < 2 || size > longest_scheme || !is_alpha(text[start]) || peek(text, colon) != ':') {
    return start;
  }
  return skip_while(text, colon,
                    [](char c) { return !is_ascii(c) || (c > ' ' && !is_one_of(c, "<>\x7f")); });
}

std::size_t skip_email(std::string_view text, std::size_t start) {
  std::size_t at = skip_while(text, start, [](char c) {
    return is_alphanumeric(c) || is_one_of(c, ".!#$%&'*+/=?^_`{|}~-");
  });
  if (at == start || peek(text, at) != '@') return start;
  do {
    const std::size_t label = at + 1;
    at = skip_while(text, label, [](char c) { return is_alphanumeric(c) || c == '-'; });
    if (at == label || at - label > longest_domain_label) return start;
    if (text[label] == '-' || text[at - 1] == '-') return start;
  } while (peek(text, at) == '.');
  return at;
}

bool is_in_domain(char c) { return is_alphanumeric(c) || is_one_of(c, "-_."); }

// GFM allows no underscore in the last two labels of a domain.
bool starts_with_domain(std::string_view text) {
  if (class_at(text, 0) != CharacterClass::other) return false;
  // The bound keeps a run of near misses linear.
  text = text.substr(0, longest_domain + 1);
  const std::size_t end =
      skip_while(text, 0, [](char c) { return is_in_domain(c) || !is_ascii(c); });
  if (end > longest_domain && is_ascii(text.back())) return false;

  const std::string_view domain = text.substr(0, text.find_last_not_of("._", end - 1) + 1);
  const std::size_t underscore = domain.rfind('_');
  return underscore == std::string_view::npos ||
         std::count(domain.begin() + underscore, domain.end(), '.') >= 2;
}

// Leaves out the punctuation that belongs to the sentence around a URL.
std::size_t trim_url(std::string_view url) {
  auto unmatched =
      std::count(url.begin(), url.end(), ')') - std::count(url.begin(), url.end(), '(');
  std::size_t end = url.size();
  for (;; --end) {
    const char last = url[end - 1];
    if (last == ';') {
      const std::size_t name = skip_back(url, 1, end - 1, is_alphanumeric);
      if (name < end - 1 && url[name - 1] == '&') end = name;
    } else if (last == ')' ? unmatched-- <= 0 : !is_one_of(last, "?!.,:*_~'\"\\")) {
      return end;
    }
  }
}

// Finds the end of a URL whose domain is at `domain`. It stops short of a code span or another
// link.
std::optional<Autolink> scan_url(std::string_view text, std::size_t start, std::size_t domain,
                                 std::string_view implied_scheme) {
  if (!starts_with_domain(text.substr(domain))) return std::nullopt;
  std::size_t end = domain;
  for (;; ++end) {
    end = markup::find_any<' ', '\t', '\n', '\r', '<', '`', '['>(text, end);
    if (peek(text, end) != '[') break;
    const std::size_t close = markup::find_any<' ', '\n', '\r', '[', ']'>(text, end + 1);
    if (peek(text, close) != ']' || peek(text, close + 1) == '(') break;
  }
  return Autolink{{start, domain + trim_url(slice(text, {domain, end}))}, implied_scheme};
}

std::optional<Autolink> scan_www(std::string_view text, std::size_t from, std::size_t at) {
  if (at < from + 2 || !markup::has_word_at(text, at - 2, "www.")) return std::nullopt;
  const std::size_t start = at - 2;
  if (start > 0 && !is_white(text[start - 1]) && !is_one_of(text[start - 1], "*_~(")) {
    return std::nullopt;
  }
  return scan_url(text, start, at + 2, "http://");
}

std::optional<Autolink> scan_scheme(std::string_view text, std::size_t from, std::size_t colon) {
  if (!markup::has_word_at(text, colon, "://")) return std::nullopt;
  const std::size_t start = skip_back(text, from, colon, is_alpha);
  for (const std::string_view scheme : {"https", "http", "ftp"}) {
    if (markup::equals_ignoring_case(slice(text, {start, colon}), scheme)) {
      return scan_url(text, start, colon + 3, "");
    }
  }
  return std::nullopt;
}

std::optional<Autolink> scan_email(std::string_view text, std::size_t from, std::size_t at,
                                   char open_delimiter) {
  const std::size_t start =
      skip_back(text, from, at, [](char c) { return is_in_domain(c) || c == '+'; });
  // After a slash it is part of a path, and after an escape only the end of an address.
  if (start == at || (start > 0 && text[start - 1] == '/')) return std::nullopt;
  if (start > 1 && is_escape(text, start - 2)) return std::nullopt;

  const std::size_t end = skip_back(text, at, skip_while(text, at + 1, is_in_domain), [=](char c) {
    return c == '.' || (c == '_' && open_delimiter == '_');
  });
  const std::string_view domain = slice(text, {at + 1, end});
  const bool is_domain = domain.find('.') != std::string_view::npos && domain.front() != '.' &&
                         is_alpha(domain.back());
  if (!is_domain || peek(text, end) == '@') return std::nullopt;
  return Autolink{{start, end}, "mailto:"};
}

}  // namespace

std::optional<Autolink> scan_bracketed_autolink(std::string_view text, std::size_t at) {
  const std::size_t start = at + 1;
  const auto is_whole = [&](std::size_t end) { return end > start && peek(text, end) == '>'; };
  if (const std::size_t end = skip_uri(text, start); is_whole(end)) return Autolink{{start, end}};
  if (const std::size_t end = skip_email(text, start); is_whole(end)) {
    return Autolink{{start, end}, "mailto:"};
  }
  return std::nullopt;
}

std::optional<Autolink> scan_bare_autolink(std::string_view text, std::size_t from, std::size_t at,
                                           char open_delimiter) {
  if (text[at] == ':') return scan_scheme(text, from, at);
  return text[at] == '@' ? scan_email(text, from, at, open_delimiter) : scan_www(text, from, at);
}

}  // namespace verbatim::markdown
