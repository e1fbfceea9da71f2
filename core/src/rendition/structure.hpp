// The blocks of a document, as a tree over canonical text. Chunks, tables and Markdown are built on
// it.
#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/packed_list.hpp>
#include <verbatim/plugin/content.hpp>

#include "text/slice.hpp"

namespace verbatim {

using BlockType = plugin::Block;
constexpr std::size_t block_type_count = static_cast<std::size_t>(BlockType::note_ref) + 1;

// A set of them.
class BlockTypes {
 public:
  constexpr BlockTypes() = default;
  constexpr BlockTypes(std::initializer_list<BlockType> types) {
    for (const BlockType type : types) bits_ |= 1U << static_cast<unsigned>(type);
  }
  static constexpr BlockTypes all() { return BlockTypes((1U << block_type_count) - 1); }

  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool contain(BlockTypes some) const { return (some.bits_ & ~bits_) == 0; }
  constexpr BlockTypes operator|(BlockTypes more) const { return BlockTypes(bits_ | more.bits_); }
  friend constexpr auto operator<=>(BlockTypes, BlockTypes) = default;

 private:
  constexpr explicit BlockTypes(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

struct Block {
  Slice slice;  // Within that of its parent, and after those of its earlier siblings. May be empty.
  BlockType type = BlockType::figure;
  std::uint32_t parent = 0;  // These two are indexes of blocks.
  std::uint32_t after = 0;   // The first that is not inside it.
  std::uint32_t item = 0;    // In the adapter's answer.

  // The level of a heading, the number of a list item (-1 if it has none), or the column of a cell.
  std::int64_t number = 0;
  std::uint32_t row_span = 1;
  std::uint32_t column_span = 1;
  std::uint32_t target = 0;  // For Structure::target.
  std::uint32_t alt = 0;     // For Structure::alt.
  bool is_inline = false;    // It lies within a line, and so does all inside it.
  bool is_header = false;    // Of a cell, or of a row that is one of its table's first.
  bool is_layout = false;    // Of a table that only arranges the page, or has text outside cells.
  // A sign such as "$" has moved into or out of it, so its text is not that of its item.
  bool has_moved_sign = false;
  std::optional<bool> is_checked = {};  // Of a list item with a check box.

  using Numbers = PackedNumbers<12>;
  [[nodiscard]] Numbers numbers() const {
    const auto bit = [](bool flag, unsigned position) { return std::uint64_t{flag} << position; };
    const std::uint64_t flags = bit(is_inline, 0) | bit(is_header, 1) | bit(is_layout, 2) |
                                bit(has_moved_sign, 3) | bit(is_checked.has_value(), 4) |
                                bit(is_checked == true, 5);
    return {slice.start,
            slice.size(),
            static_cast<std::uint64_t>(type),
            parent,
            after,
            item,
            static_cast<std::uint64_t>(number),
            row_span,
            column_span,
            target,
            alt,
            flags};
  }
  [[gnu::always_inline]] static Block from_numbers(const Numbers& numbers) {
    const auto small = [&](std::size_t field) {
      return static_cast<std::uint32_t>(numbers[field]);
    };
    const auto bit = [&](unsigned position) { return (numbers.back() >> position & 1U) != 0; };
    return {.slice = {numbers[0], numbers[0] + numbers[1]},
            .type = static_cast<BlockType>(numbers[2]),
            .parent = small(3),
            .after = small(4),
            .item = small(5),
            .number = static_cast<std::int64_t>(numbers[6]),
            .row_span = small(7),
            .column_span = small(8),
            .target = small(9),
            .alt = small(10),
            .is_inline = bit(0),
            .is_header = bit(1),
            .is_layout = bit(2),
            .has_moved_sign = bit(3),
            .is_checked = bit(4) ? std::optional(bit(5)) : std::nullopt};
  }
};

using Blocks = PackedList<Block>;

// Hands over the index of each child of a type.
template <class Take>
void each_child(const Blocks& blocks, std::size_t parent, BlockType type, Take take) {
  const std::size_t end = blocks[parent].after;
  for (std::size_t index = parent + 1; index < end;) {
    const Block child = blocks[index];
    if (child.type == type) take(index);
    index = child.after;
  }
}

// The tree is sound and shallow, so it can be walked by recursion. The first block stands for the
// whole text.
class Structure {
 public:
  static constexpr std::size_t deepest = 48;

  // The first of `strings` is empty.
  Structure(Blocks blocks, std::vector<std::string> strings, bool has_paragraphs)
      : blocks_(std::move(blocks)), strings_(std::move(strings)), has_paragraphs_(has_paragraphs) {}

  // Each comes before those inside it.
  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[gnu::always_inline]] Block operator[](std::size_t index) const { return blocks_[index]; }
  // If not, the adapter tells only of headings.
  [[nodiscard]] bool has_paragraphs() const { return has_paragraphs_; }

  // Those from one index up to another.
  [[nodiscard]] Blocks::View between(std::size_t first, std::size_t end) const {
    return blocks_.all().subspan(first, end - first);
  }
  // The first child of `parent` that does not end before a position, or the block after `parent`.
  [[nodiscard]] std::size_t child_from(std::size_t parent, std::size_t at) const;
  // The innermost block of a type that holds a position. The search is short if the block `near`
  // holds it too.
  [[nodiscard]] std::optional<std::size_t> around(std::size_t at, BlockType type,
                                                  std::size_t near = 0) const;

  // Where a link leads, the source of an image, or the language of code.
  [[nodiscard]] std::string_view target(const Block& block) const { return strings_[block.target]; }
  // The description of an image.
  [[nodiscard]] std::string_view alt(const Block& block) const { return strings_[block.alt]; }

 private:
  Blocks blocks_;
  std::vector<std::string> strings_;
  bool has_paragraphs_;
};

}  // namespace verbatim
