// Character references, by the WHATWG table and number rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "markup/scan.hpp"
#include "markup/span.hpp"

namespace verbatim::markup {

// What `&name;` stands for, or nothing if the table has no such name.
std::string_view named_reference(std::string_view name);

class Reference {
 public:
  Reference(std::size_t end, std::string_view text)
      : end_(end), size_(text.copy(text_.data(), text_.size())) {}

  // The position after its last byte.
  [[nodiscard]] std::size_t end() const { return end_; }
  [[nodiscard]] std::string_view text() const { return {text_.data(), size_}; }

 private:
  std::size_t end_;
  std::array<char, 8> text_{};
  std::size_t size_;
};

// In an attribute, a name without its semicolon is left alone before `=` or a letter or digit.
enum class ReferenceContext { text, attribute };

// The reference whose `&` is at `at`, if there is one.
std::optional<Reference> read_reference(std::string_view text, std::size_t at,
                                        ReferenceContext context = ReferenceContext::text);

std::string decode_references(std::string_view text, ReferenceContext context);

// Gives the text at `span` to `runs`, which has verbatim(Span) and replacement(Span, text).
// `read(text, at)` gives the reference whose `&` is at `at`, if there is one.
template <class Runs, class Read>
void push_with_references(Runs& runs, std::string_view source, Span span, Read read) {
  const std::string_view text = source.substr(0, span.end);
  for (std::size_t at = find_any<'&'>(text, span.start); at < span.end;
       at = find_any<'&'>(text, at + 1)) {
    if (const std::optional<Reference> reference = read(text, at)) {
      if (at > span.start) runs.verbatim({span.start, at});
      runs.replacement({at, reference->end()}, reference->text());
      span.start = reference->end();
    }
  }
  if (span.start < span.end) runs.verbatim(span);
}

template <class Read>
std::string with_references_decoded(std::string_view text, Read read) {
  struct {
    std::string_view source;
    std::string decoded;
    void verbatim(Span span) { decoded += slice(source, span); }
    void replacement(Span /*span*/, std::string_view meaning) { decoded += meaning; }
  } joined{text, {}};
  push_with_references(joined, text, {0, text.size()}, read);
  return std::move(joined.decoded);
}

}  // namespace verbatim::markup
