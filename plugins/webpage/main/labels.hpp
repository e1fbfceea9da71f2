// What a page's author calls an element: its tag, and the words of its class, id and role.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "webpage/main/layout.hpp"

namespace verbatim::webpage::main_content {

class Labels {
 public:
  Labels(std::string_view html, const Element& element);

  // The first is the tag, such as "<nav".
  [[nodiscard]] std::span<const Word> words() const { return {words_.data(), size_}; }
  // That first word, or the tag that means what the element's `role` says.
  [[nodiscard]] Word role() const { return role_; }
  // Whether it is not shown until the reader does something.
  [[nodiscard]] bool is_folded() const { return is_folded_; }
  // The same for elements that were made from one line of a template.
  [[nodiscard]] std::uint64_t shape() const { return shape_; }

 private:
  void read(std::string_view html, const markup::Attribute& attribute);
  void add_words(std::string_view html, markup::Span value);

  std::array<Word, 20> words_;
  std::size_t size_ = 0;
  Word role_;
  bool is_folded_ = false;
  std::uint64_t shape_;
};

}  // namespace verbatim::webpage::main_content
