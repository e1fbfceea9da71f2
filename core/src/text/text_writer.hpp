// Canonical text as it grows, with the rows of its map.
#pragma once

#include <array>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include "source/budget.hpp"
#include "text/canonical_text.hpp"

namespace verbatim {

class TextWriter {
 public:
  // `landmarks` are those of the same text, and are paid for with it.
  TextWriter(std::uint64_t source_size, WithMap with_map, const Landmarks& landmarks);

  // From here on, the text and its map are paid for as they grow, and may be declined.
  void draw_on(Budget& budget) { budget_ = &budget; }
  void pay() { pay_for(size_); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string_view written() const { return {text_.data(), size_}; }

  // White space, which has no bytes behind it.
  void write(char blank) {
    make_room(1);
    text_[size_++] = blank;
  }
  // The first `count` of two, and then some tabs.
  [[gnu::always_inline]] void write(const std::array<char, 2>& pair, std::size_t count,
                                    std::size_t tabs) {
    make_room(pair.size() + tabs);
    std::memcpy(&text_[size_], pair.data(), pair.size());  // Whole, which needs no branch.
    size_ += count;
    for (; tabs != 0; --tabs) text_[size_++] = '\t';
  }

  // `span` counts from the start of `segment`.
  [[gnu::always_inline]] void write_verbatim(const Segment& segment, Extent span) {
    const std::size_t length = span.end - span.start;
    make_room(length);
    char* const out = &text_[size_];
    const char* const in = segment.bytes.data() + span.start;
    if (length <= short_copy && span.start + short_copy <= segment.bytes.size()) {
      std::memcpy(out, in, short_copy);
    } else {
      std::memcpy(out, in, length);
    }
    const std::size_t start = std::exchange(size_, size_ + length);
    if (!with_map_) return;

    // A row goes on across a single space that is the same in the source and in the text.
    const Extent extent = segment.in_space(span);
    if (!rows_.empty()) {
      MapRow& last = rows_.back();
      const std::uint64_t skipped = extent.start - last.extent.end;
      if (skipped <= 1 && last.is_verbatim && start - last.text_end == skipped &&
          (skipped == 0 || (in[-1] == ' ' && out[-1] == ' '))) {
        last.text_end = size_;
        last.extent.end = extent.end;
        return;
      }
    }
    add_row(start, extent).is_verbatim = true;
  }

  // Some of the text that stands for `extent`. `is_step` says that it is all of that text, and one
  // character of a part that is not text.
  void write_replaced(std::string_view bytes, Extent extent, bool is_step);
  // Words of ASCII in a part that is not text, with at most 255 bytes for each character.
  void write_steps(std::string_view words, Extent extent);

  void truncate(std::size_t size);
  std::pair<std::string, MapRows> finish() &&;

 private:
  static constexpr std::size_t short_copy = 32;

  [[gnu::always_inline]] void make_room(std::size_t bytes) {
    if (size_ + bytes + short_copy > text_.size()) [[unlikely]] {
      grow(bytes);
    }
  }

  // For the text from `start` on. It is filled member by member, since a copy of a whole row would
  // wait for the stores that have just built it.
  [[gnu::always_inline]] MapRow& add_row(std::size_t start, Extent extent) {
    MapRow& row = rows_.emplace_back();
    row.text_start = start;
    row.text_end = size_;
    row.extent.start = extent.start;
    row.extent.end = extent.end;
    return row;
  }

  void grow(std::size_t bytes);
  void pay_for(std::size_t text_size);
  std::size_t append(std::string_view bytes);
  bool add_steps(std::size_t text_size, Extent extent, std::size_t count);

  std::uint64_t source_size_;
  bool with_map_;
  const Landmarks& landmarks_;
  std::string text_;  // Longer than `size_`, so that short copies can be of one fixed length.
  std::size_t size_ = 0;
  MapRows rows_;
  Budget* budget_ = nullptr;
  std::uint64_t paid_ = 0;
};

}  // namespace verbatim
