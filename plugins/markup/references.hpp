// Character references, by the WHATWG table and number rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

}  // namespace verbatim::markup
