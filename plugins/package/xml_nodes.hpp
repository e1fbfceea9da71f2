// The nodes of an XmlTree, in six bytes each, since a sheet has millions.
//
// Nearly every node is short, has few descendants, and starts near the first node of its page. Its
// entry then holds all of it. The entry of any other node points into a list of whole ones.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "package/vocabulary.hpp"

namespace verbatim::package {

// Nodes stand in the order of their bytes, so a node's descendants are those up to `after`.
struct XmlNode {
  Name name;
  std::uint32_t after;
  std::uint32_t start;
  std::uint32_t end;
};

class XmlNodes {
 public:
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool is_full() const {
    return size_ % page_size == 0 && size_ == pages_.capacity() * page_size;
  }

  // Since this is inlined, only those fields are read that the caller uses.
  [[gnu::always_inline]] XmlNode operator[](std::uint32_t index) const {
    const Page& page = pages_[index / page_size];
    const Entry& entry = page.entries[index % page_size];
    if (entry.descendants() == whole) [[unlikely]] {
      const XmlNode& node = whole_[entry.place()];
      return {entry.name(), node.after, node.start, node.end};
    }
    const std::uint32_t start = page.start + entry.offset;
    return {entry.name(), index + 1 + entry.descendants(), start, start + entry.length};
  }

  void reserve(std::size_t count) { pages_.reserve(count / page_size + 1); }

  void add(Name name, std::uint32_t start, std::uint32_t end) {
    if (size_ % page_size == 0) [[unlikely]] {
      add_page(start);
    }
    set(size_, {name, size_ + 1, start, end});
    ++size_;
  }

  // Makes all later nodes its descendants.
  void close(std::uint32_t index, std::uint32_t end) {
    const XmlNode opened = (*this)[index];
    set(index, {opened.name, size_, opened.start, end});
  }

  void truncate(std::uint32_t size) {
    size_ = size;
    pages_.erase(pages_.begin() + (size + page_size - 1) / page_size, pages_.end());
  }

 private:
  static constexpr std::uint32_t page_size = 32;
  static constexpr std::uint32_t whole = UINT16_MAX >> name_bits;  // In place of `descendants`.

  struct Entry {
    static Entry of(Name name, std::uint32_t descendants, std::uint32_t offset,
                    std::uint32_t length) {
      return {
          static_cast<std::uint16_t>(descendants << name_bits | static_cast<std::uint32_t>(name)),
          static_cast<std::uint16_t>(offset), static_cast<std::uint16_t>(length)};
    }

    [[nodiscard]] Name name() const { return static_cast<Name>(head % (1U << name_bits)); }
    [[nodiscard]] std::uint32_t descendants() const { return head >> name_bits; }
    // Of a whole node, the last two fields say where it is in `whole_`.
    [[nodiscard]] std::uint32_t place() const { return std::uint32_t{length} << 16U | offset; }

    std::uint16_t head;
    std::uint16_t offset;  // From the start of its page.
    std::uint16_t length;
  };

  struct Page {
    std::uint32_t start;
    std::array<Entry, page_size> entries;
  };

  [[gnu::noinline]] void add_page(std::uint32_t start) { pages_.emplace_back().start = start; }

  void set(std::uint32_t index, const XmlNode& node) {
    Page& page = pages_[index / page_size];
    Entry& entry = page.entries[index % page_size];
    const std::uint32_t descendants = node.after - index - 1;
    const std::uint32_t offset = node.start - page.start;
    const std::uint32_t length = node.end - node.start;
    if (descendants < whole && offset <= UINT16_MAX && length <= UINT16_MAX) [[likely]] {
      entry = Entry::of(node.name, descendants, offset, length);
    } else {
      entry = keep_whole(node);
    }
  }

  [[gnu::noinline]] Entry keep_whole(XmlNode node) {
    const auto place = static_cast<std::uint32_t>(whole_.size());
    whole_.push_back(node);
    return Entry::of(node.name, whole, place & UINT16_MAX, place >> 16U);
  }

  std::vector<Page> pages_;
  std::vector<XmlNode> whole_;  // Some may be out of use, since `close` or `truncate`.
  std::uint32_t size_ = 0;
};

}  // namespace verbatim::package
