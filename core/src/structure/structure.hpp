// An adapter's blocks as a tree over canonical text. Chunks, tables and Markdown are built on it.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>
#include <verbatim/plugin/content.hpp>

#include "document/reading.hpp"

namespace verbatim {

using BlockType = plugin::Block;

struct Block {
  Slice slice;  // Within that of its parent, and after those of its earlier siblings. May be empty.
  BlockType type;
  std::uint32_t item;    // In the adapter's answer.
  std::uint32_t parent;  // These two are indexes of blocks.
  std::uint32_t after;   // The first that is not inside it.
  bool is_inline;        // It lies within a line, and so does all inside it.
};

// Whatever the adapter says, the tree is sound and shallow, so it can be walked by recursion. The
// first block stands for the whole text. An adapter that does not answer `block` gives its
// headings.
class Structure {
 public:
  explicit Structure(Reading& reading) : Structure(reading, {}) {}
  // With blocks of these types only, which is quicker.
  Structure(Reading& reading, std::initializer_list<BlockType> types);

  [[nodiscard]] Reading& reading() const { return reading_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  // Each comes before those inside it.
  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }
  const Block& operator[](std::size_t index) const { return blocks_[index]; }

  // The first child of `parent` that does not end before a position, or the block after `parent`.
  [[nodiscard]] std::size_t child_from(std::size_t parent, std::size_t at) const;
  // The innermost block of a type that holds a position.
  [[nodiscard]] std::optional<std::size_t> around(std::size_t at, BlockType type) const;

  // A block's fields.
  [[nodiscard]] std::string_view string(const Block& block, std::string_view name) const {
    return items_.string(items_.items[block.item], name);
  }
  [[nodiscard]] std::optional<std::int64_t> integer(const Block& block,
                                                    std::string_view name) const {
    return items_.integer(items_.items[block.item], name);
  }
  [[nodiscard]] std::optional<bool> flag(const Block& block, std::string_view name) const;
  [[nodiscard]] const ItemList& items() const { return items_; }

 private:
  void build(std::initializer_list<BlockType> types);

  Reading& reading_;
  std::string_view text_;
  ItemList items_;
  std::vector<Block> blocks_;
};

}  // namespace verbatim
