// The blocks of a document that is written as HTML, Markdown or both.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "markup/meaning/list_numbers.hpp"

namespace verbatim::markup {

// Spares most tags the reading of their attributes: "role" has an "ol".
[[gnu::always_inline]] inline bool may_have_role(const StartTag& tag) {
  constexpr std::size_t shortest = std::string_view("<p role=heading>").size();
  return length(tag.span) >= shortest &&
         has_letter_pair<'o', 'l', 'o', 'l'>(tag.source, tag.span.start, tag.span.end);
}

// Takes elements, and blocks whose spans are known, in the order of their starts. Their spans alone
// decide how they nest.
class BlockList {
 public:
  struct Entry {
    Entry(plugin::Block its_type, Span its_span)
        : type(its_type), span{its_span.start, its_span.end} {}

    plugin::Block type;
    Span span;
    // The level of a heading, the number of an item, or the rows of a cell.
    std::optional<std::int64_t> number = {};
    std::int32_t columns = 1;
    // Whether a list is ordered, an item checked, a cell a header, or a table only for layout.
    std::optional<bool> flag = {};
    // Where its string is in `strings_`: a link's target, a language, or a picture's source and
    // then its description.
    std::size_t string = SIZE_MAX;
  };

  // For the selector `block` or `image`.
  BlockList(std::string_view source, const plugin::Items& request);

  [[nodiscard]] bool wants(plugin::Block type) const { return wanted_.has(type); }

  // An element's content counts only if it is not stripped.
  [[gnu::always_inline]] void open(Tag tag, TextEffect effect, const StartTag& start) {
    ++depth_;
    if (tag != "span"_tag || may_have_role(start)) open_element(tag, effect, start);
  }
  [[gnu::always_inline]] void close(Tag tag, TextEffect effect, std::size_t end) {
    for (; !open_.empty() && open_.back().depth >= depth_; open_.pop_back()) {
      Span& span = entries_[open_.back().entry].span;
      span.end = std::max(span.end, end);
    }
    if (effect != TextEffect::none) close_block(tag, effect);
    if (depth_-- == language_depth_) language_ = {};
  }

  Entry& add(plugin::Block type, Span span) { return entries_.emplace_back(type, span); }
  // Many references can share one long target, so past a bound on them all it is left out.
  [[nodiscard]] bool has_room_for(std::size_t bytes) const;
  void add_string(Entry& entry, std::string text);

  std::string& last_string() { return strings_.back(); }

  void push(plugin::Items& items) const;

 private:
  struct Open {
    std::size_t depth;
    std::size_t entry;
  };

  struct Table {
    std::size_t entry;
    bool has_header = false;
    bool is_in_head = false;
    bool is_in_header_cell = false;
  };

  Entry& begin(plugin::Block type, Span tag);
  void open_element(Tag tag, TextEffect effect, const StartTag& start);
  void close_block(Tag tag, TextEffect effect);
  void open_block(Tag tag, TextEffect effect, const StartTag& start);
  void open_division(Tag tag, const StartTag& start);
  void open_heading(int level, const StartTag& start);
  void open_table_part(Tag tag, TextEffect effect, const StartTag& start);
  void open_inline(Tag tag, const StartTag& start);
  void open_link(const StartTag& start);
  void note_layout();
  using Fields = std::array<plugin::Field, 5>;
  std::span<const plugin::Field> describe(const Entry& entry, std::size_t depth,
                                          Fields& fields) const;

  std::string_view source_;
  plugin::WantedBlocks wanted_;
  bool wants_inlines_;
  ListNumbers lists_;
  std::vector<Entry> entries_;
  std::vector<std::string> strings_;
  std::size_t string_bytes_ = 0;

  std::vector<Open> open_;
  std::vector<Table> tables_;
  std::size_t depth_ = 0;
  std::size_t stripped_ = 0;
  std::size_t menu_depth_ = 0;
  std::size_t code_depth_ = 0;
  std::size_t code_entry_ = 0;
  Span division_{};            // The start tag of the last `div` that is no block.
  std::string_view language_;  // That a `div` around here names.
  std::size_t language_depth_ = 0;
};

// 1 to 6 for `h1` to `h6`, and for `role=heading`. Otherwise 0.
int heading_level(Tag tag, const StartTag& start);

}  // namespace verbatim::markup
