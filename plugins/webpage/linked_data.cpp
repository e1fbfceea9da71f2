#include "webpage/linked_data.hpp"

#include <charconv>

#include "markup/references.hpp"
#include "markup/utf8.hpp"

namespace verbatim::webpage {
namespace {

using namespace markup;

// The UTF-16 unit that `\uXXXX` at `at` stands for, or 0.
char32_t escaped_unit(std::string_view text, std::size_t at) {
  const std::string_view escape = text.substr(std::min(at, text.size()), 6);
  std::uint16_t unit = 0;
  if (escape.size() < 6 || !escape.starts_with("\\u")) return 0;
  return std::from_chars(&escape[2], escape.end(), unit, 16).ptr == escape.end() ? unit : 0;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (char32_t code = escaped_unit(text, at)) {
      at += 5;
      if (const char32_t low = escaped_unit(text, at + 1);
          code >> 10U == 0x36 && low >> 10U == 0x37) {
        code = 0x10000 + ((code & 0x3FFU) << 10U) + (low & 0x3FFU);
        at += 6;
      }
      plain += Utf8Character(code >> 11U == 0x1B ? 0xFFFD : code).view();
    } else if (text[at] == '\\' && at + 1 < text.size()) {
      plain += std::string_view("bfnrt").find(text[++at]) != text.npos ? ' ' : text[at];
    } else {
      plain += text[at];
    }
  }
  // Publishing systems write references in it too.
  return collapse_space(decode_references(plain, ReferenceContext::attribute));
}

// What an object or an array is about.
enum class Subject { page, author, other };

struct Open {
  Subject subject;
  bool is_array;
};

Subject subject_within(Open outer, std::string_view key) {
  if (outer.is_array) return outer.subject;
  if (outer.subject != Subject::page) return Subject::other;
  if (key == "@graph" || key == "mainEntity") return Subject::page;
  return key == "author" ? Subject::author : Subject::other;
}

std::string_view fact_named(Open holder, std::string_view key) {
  if (holder.subject == Subject::author) return holder.is_array || key == "name" ? "author" : "";
  if (holder.subject == Subject::other || holder.is_array) return {};
  if (key == "datePublished") return "published";
  if (key == "dateModified") return "modified";
  return key == "author" ? "author" : "";
}

}  // namespace

std::vector<Fact> read_linked_data(std::string_view html, Span json) {
  html = html.substr(0, json.end);
  std::vector<Fact> facts;
  std::vector<Open> open{{Subject::page, true}};
  Span key{};
  for (std::size_t at = json.start; (at = find_any<'"', '{', '}', '[', ']'>(html, at)) < json.end;
       ++at) {
    if (html[at] == '{' || html[at] == '[') {
      open.push_back({subject_within(open.back(), slice(html, key)), html[at] == '['});
    } else if (html[at] != '"') {
      if (open.size() > 1) open.pop_back();
    } else {
      const std::size_t start = at + 1;
      at = find_any<'"', '\\'>(html, start);
      while (at + 1 < json.end && html[at] == '\\') at = find_any<'"', '\\'>(html, at + 2);
      if (!has_word_at(html, at, "\"")) break;
      if (has_word_at(html, skip_space(html, at + 1), ":")) {
        key = {start, at};
      } else if (const auto name = fact_named(open.back(), slice(html, key)); !name.empty()) {
        const std::size_t first = open.back().is_array ? start : key.start;
        if (first > json.start)
          facts.push_back({name, unescaped(slice(html, {start, at})), {first - 1, at + 1}});
      }
    }
  }
  return facts;
}

}  // namespace verbatim::webpage
