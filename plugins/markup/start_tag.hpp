// A start tag, for code that asks it about a few of its attributes.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "markup/attributes.hpp"

namespace verbatim::markup {

// One whose span is empty, as that of an element which Markdown implies, has no attributes.
struct StartTag {
  std::string_view source;
  Span span;

  // For a seldom call from inlined code. A tag that is passed as it is has to be kept in memory,
  // also where the call is not made.
  [[nodiscard, gnu::always_inline]] StartTag copy() const {
    return {{source.data(), source.size()}, {span.start, span.end}};
  }

  [[nodiscard]] std::string_view name() const {
    return slice(source, {span.start + 1, tag_name_end(source, span.start)});
  }

  [[nodiscard]] std::optional<Attribute> find(std::string_view attribute) const {
    if (length(span) < attribute.size() + 4) return std::nullopt;
    return find_attribute(source, span.start, attribute);
  }

  [[nodiscard]] bool has(std::string_view attribute) const { return find(attribute).has_value(); }

  // As it is written. Empty if there is no such attribute.
  [[nodiscard]] std::string_view operator[](std::string_view attribute) const {
    const std::optional<Attribute> found = find(attribute);
    return found ? slice(source, found->value) : std::string_view();
  }

  [[nodiscard]] std::string decoded(std::string_view attribute) const {
    const std::optional<Attribute> found = find(attribute);
    return found ? decoded_value(source, *found) : std::string();
  }

  // The number that the value starts with, as a browser reads it.
  [[nodiscard]] std::optional<std::int32_t> integer(std::string_view attribute) const {
    std::string_view value = (*this)[attribute];
    value.remove_prefix(skip_space(value, 0));
    if (value.starts_with('+')) value.remove_prefix(1);
    std::int32_t number = 0;
    const auto read = std::from_chars(value.data(), value.data() + value.size(), number);
    return read.ec == std::errc() ? std::optional(number) : std::nullopt;
  }
};

// Takes the next of some words that have white space between them, such as classes.
constexpr std::string_view take_word(std::string_view& words) {
  const std::size_t start = skip_space(words, 0);
  const std::string_view word = slice(words, {start, portable::find_space_or<>(words, start)});
  words.remove_prefix(start + word.size());
  return word;
}

constexpr bool has_any_word(std::string_view words, std::span<const std::string_view> wanted) {
  while (!words.empty()) {
    const std::string_view word = take_word(words);
    for (const std::string_view one : wanted) {
      if (equals_ignoring_case(word, one)) return true;
    }
  }
  return false;
}

}  // namespace verbatim::markup
