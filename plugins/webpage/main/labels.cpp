#include "webpage/main/labels.hpp"

namespace verbatim::webpage::main_content {
namespace {

using namespace markup;

constexpr std::size_t words_per_attribute = 10;

constexpr auto word_of_tag = [] {
  std::array<Word, element_table.size()> words{};
  for (std::size_t tag = 0; tag < words.size(); ++tag) {
    words[tag] = word_of("<") | (word_of(element_table[tag].name) << 8U);
  }
  return words;
}();

Word tag_for_role(Word role, Word otherwise) {
  switch (role) {
    case word_of("main"):
      return word_of("<main");
    case word_of("article"):
      return word_of("<article");
    case word_of("navigation"):
    case word_of("menu"):
    case word_of("menubar"):
    case word_of("search"):
      return word_of("<nav");
    case word_of("banner"):
      return word_of("<header");
    case word_of("contentinfo"):
      return word_of("<footer");
    case word_of("complementary"):
      return word_of("<aside");
    case word_of("dialog"):
    case word_of("alertdialog"):
      return word_of("<dialog");
    default:
      return otherwise;
  }
}

bool has_display_none(std::string_view style) {
  return style.find("display:none") != std::string_view::npos ||
         style.find("display: none") != std::string_view::npos;
}

}  // namespace

Labels::Labels(std::string_view html, const Element& element)
    : role_(word_of_tag[static_cast<std::size_t>(element.tag)]), shape_(role_) {
  words_[size_++] = role_;
  // The classes of these tell of the whole page, such as "has-sidebar".
  if (element.tag == "html"_tag || element.tag == "body"_tag) return;

  const Span name{element.span.start + 1, tag_name_end(html, element.span.start)};
  if (element.tag == Tag::unknown) add_words(html, name);
  AttributeReader attributes(html, name.end);
  while (const auto attribute = attributes.next()) read(html, *attribute);
  if (is_folded_ && size_ < words_.size()) words_[size_++] = word_of("=folded");
}

[[gnu::always_inline]] inline void Labels::read(std::string_view html, const Attribute& attribute) {
  const std::string_view name = slice(html, attribute.name);
  const auto is = [&](std::string_view wanted) {
    return name.size() == wanted.size() && equals_ignoring_case(name, wanted);
  };
  if (is("class")) {
    const std::size_t first = size_;
    add_words(html, attribute.value);
    // Later words tend to tell one row from the next, such as "odd" or "active".
    if (size_ > first) shape_ = combine(shape_, words_[first]);
  } else if (is("id") || is("itemprop") || is("aria-label") || is("data-testid")) {
    add_words(html, attribute.value);
  } else if (is("role")) {
    add_words(html, attribute.value);
    role_ = tag_for_role(WordReader(html, attribute.value).next(), role_);
  } else if (is("style")) {
    is_folded_ |= has_display_none(slice(html, attribute.value));
  } else if (is("hidden") || (is("aria-hidden") && slice(html, attribute.value) == "true")) {
    is_folded_ = true;
  }
}

void Labels::add_words(std::string_view html, Span value) {
  const std::size_t end = std::min(size_ + words_per_attribute, words_.size());
  for (WordReader reader(html, value); size_ < end;) {
    const Word word = reader.next();
    if (word == 0) return;
    words_[size_] = word;
    // A word counts once: "nav nav-bar nav-top" says no more than "nav bar top".
    bool is_new = true;
    for (std::size_t at = 0; at < size_; ++at) is_new &= words_[at] != word;
    size_ += is_new ? 1 : 0;
  }
}

}  // namespace verbatim::webpage::main_content
