#include "text/text_writer.hpp"

#include <algorithm>

namespace verbatim {

TextWriter::TextWriter(std::uint64_t source_size, WithMap with_map, const Landmarks& landmarks)
    : source_size_(source_size), with_map_(with_map == WithMap::yes), landmarks_(landmarks) {
  constexpr std::size_t usual_bytes_to_a_row = 32;
  // Reserved memory costs nothing until it is written, and growing would copy.
  text_.reserve(source_size + 2 * short_copy);
  if (with_map_) rows_.reserve(source_size / usual_bytes_to_a_row);
}

// Text is free as far as the source is as large, since that has been paid for.
void TextWriter::pay_for(std::size_t text_size) {
  if (budget_ == nullptr) return;
  const std::uint64_t free = std::min<std::uint64_t>(text_size, source_size_);
  const std::uint64_t due =
      price::text_byte * (text_size - free) + sizeof(MapRow) * rows_.size() + landmarks_.bytes();
  if (due <= paid_) return;
  budget_->pay(due - paid_, "its text");
  paid_ = due;
}

void TextWriter::grow(std::size_t bytes) {
  constexpr std::size_t step = 8192;
  const std::size_t needed = size_ + bytes + short_copy;
  pay_for(size_ + bytes);
  text_.resize(std::max(needed, std::min(needed + step, text_.capacity())));
}

// Returns where they start.
std::size_t TextWriter::append(std::string_view bytes) {
  make_room(bytes.size());
  const std::size_t start = size_;
  size_ += bytes.copy(&text_[start], bytes.size());
  return start;
}

// A part that is not text has a replacement for each character, so like ones share a row.
// The last `count` characters have `text_size` bytes each, and share `extent`.
bool TextWriter::add_steps(std::size_t text_size, Extent extent, std::size_t count) {
  const std::uint64_t bytes = (extent.end - extent.start) / count;
  if (rows_.empty() || bytes > UINT8_MAX) return false;
  MapRow& last = rows_.back();
  const bool is_alike = last.text_step != 0 ? last.text_step == text_size && last.byte_step == bytes
                                            : last.text_end - last.text_start == text_size &&
                                                  last.extent.end - last.extent.start == bytes;
  if (!is_alike || last.extent.end != extent.start || last.text_end + count * text_size != size_) {
    return false;
  }
  last = {last.text_start,
          size_,
          {last.extent.start, extent.end},
          false,
          static_cast<std::uint8_t>(text_size),
          static_cast<std::uint8_t>(bytes)};
  return true;
}

void TextWriter::write_steps(std::string_view words, Extent extent) {
  const std::size_t start = append(words);
  if (!with_map_ || add_steps(1, extent, words.size())) return;
  MapRow& row = add_row(start, extent);
  row.text_step = 1;
  row.byte_step = static_cast<std::uint8_t>((extent.end - extent.start) / words.size());
}

void TextWriter::write_replaced(std::string_view bytes, Extent extent, bool is_step) {
  const std::size_t start = append(bytes);
  if (!with_map_) return;
  if (!rows_.empty() && rows_.back().extent == extent && !rows_.back().can_be_cut()) {
    rows_.back().text_end = size_;
  } else if (!is_step || !add_steps(bytes.size(), extent, 1)) {
    add_row(start, extent);
  }
}

void TextWriter::truncate(std::size_t size) {
  size_ = size;
  while (!rows_.empty() && rows_.back().text_start >= size) rows_.pop_back();
  if (rows_.empty() || rows_.back().text_end <= size) return;
  MapRow& last = rows_.back();
  last.extent = last.extent_of({0, size});
  last.text_end = size;
}

std::pair<std::string, MapRows> TextWriter::finish() && {
  text_.resize(size_);
  return {std::move(text_), std::move(rows_)};
}

}  // namespace verbatim
