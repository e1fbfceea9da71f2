// A page as a list of text blocks, and the elements around them.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "markup/page_pass.hpp"
#include "webpage/main/words.hpp"

namespace verbatim::webpage::main_content {

using Index = std::uint32_t;

// What is kept or dropped as a whole: a paragraph, a list item, a row of short cells, a listing.
struct Block {
  markup::Span span{};   // From the break before it to the break after it.
  Index element = 0;     // The innermost that holds all its text.
  Index first_word = 0;  // In Layout::words, which has only the start of a long block.
  Index word_count = 0;

  // In characters, without white space.
  float length = 0;
  float linked = 0;
  float emphasized = 0;
  float in_controls = 0;
  float in_code = 0;
  float commas = 0;
  float stops = 0;  // Marks that can end a sentence.
  float digits = 0;
  float capitals = 0;

  Index links = 0;
  std::size_t first_link = 0;  // Where its start tag is.
  Index line_breaks = 0;
  // Since the text of the block before.
  Index images = 0;
  Index inputs = 0;
  char last_byte = 0;
};

// An element that holds at least one whole block.
struct Element {
  markup::Span span{};
  Index parent = 0;
  Index first_block = 0;
  Index end_block = 0;
  markup::Tag tag = markup::Tag::unknown;

  [[nodiscard]] Index block_count() const { return end_block - first_block; }
  [[nodiscard]] bool holds(Index block) const { return block >= first_block && block < end_block; }
};

// What a page says that it is, in `og:type`.
enum class PageType : std::int8_t { unsaid, website, other, product, article };

struct Layout {
  std::vector<Block> blocks;
  // Parents come before their children. The first is the document, which is its own parent.
  std::vector<Element> elements;
  std::vector<Word> words;

  std::vector<Word> title;
  std::vector<Word> description;
  PageType type = PageType::unsaid;

  [[nodiscard]] std::span<const Word> words_of(const Block& block) const {
    return std::span(words).subspan(block.first_word, block.word_count);
  }
};

Layout read_layout(const markup::Page& page);
// The same as a part of a pass, which hands it over at its end.
void add_layout(markup::PagePass& pass, std::function<void(const Layout&)> take);

}  // namespace verbatim::webpage::main_content
