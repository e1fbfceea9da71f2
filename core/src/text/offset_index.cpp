#include "text/offset_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <verbatim/error.hpp>

#include "text/utf8.hpp"
#include "text/word_scan.hpp"

namespace verbatim {
namespace {

constexpr std::array<std::string_view, 3> unit_names{"codepoint", "utf16", "byte"};

// The number of bytes in `word` whose high bit is set; no other bit may be.
constexpr std::uint64_t count_flags(std::uint64_t word) {
  return ((word >> 7U) * 0x0101010101010101) >> 56U;
}

// With no early exit, so that the compiler makes vector code of it.
template <std::size_t Size>
bool is_ascii(const char* bytes) {
  std::uint64_t all = 0;
  for (std::size_t at = 0; at < Size; at += sizeof all) all |= word_at(bytes + at);
  return (all & high_bits) == 0;
}

}  // namespace

std::string_view name_of(OffsetUnit unit) { return unit_names.at(static_cast<std::size_t>(unit)); }

OffsetUnit offset_unit_named(std::string_view name) {
  const auto* found = std::find(unit_names.begin(), unit_names.end(), name);
  if (found == unit_names.end()) {
    throw Error(ErrorKind::usage, "usage",
                fmt::format("'{}' is no offset unit: use codepoint, utf16 or byte", name));
  }
  return static_cast<OffsetUnit>(found - unit_names.begin());
}

std::uint64_t length_in(OffsetUnit unit, std::string_view text) {
  std::uint64_t length = text.size();
  if (unit == OffsetUnit::byte) return length;
  const auto correct = [&](std::uint64_t word) {
    length -= count_flags(word & ~(word << 1U) & high_bits);  // Continuation bytes.
    if (unit == OffsetUnit::utf16) {                          // Leads of four bytes.
      length += count_flags(word & word << 1U & word << 2U & word << 3U & high_bits);
    }
  };
  for (; text.size() >= sizeof high_bits; text.remove_prefix(sizeof high_bits)) {
    if (const std::uint64_t word = word_at(text.data()); (word & high_bits) != 0) correct(word);
  }
  std::uint64_t rest = 0;
  for (const unsigned char byte : text) rest = rest << 8U | byte;
  correct(rest);
  return length;
}

OffsetIndex::OffsetIndex(std::string_view text, OffsetUnit unit) : text_(text), unit_(unit) {
  before_block_.reserve(text.size() / block + 1);
  std::uint64_t offset = 0;
  for (std::size_t start = 0; start <= text.size(); start += block) {
    before_block_.push_back(offset);
    const std::string_view bytes = text.substr(start, block);
    const bool is_plain = bytes.size() == block && is_ascii<block>(bytes.data());
    offset += is_plain ? block : length_in(unit, bytes);
  }
}

std::uint64_t OffsetIndex::offset_of(std::size_t byte) const {
  const std::size_t index = byte / block;
  // Only in UTF-16 can a block with longer characters have as many units as bytes.
  const bool is_plain = unit_ != OffsetUnit::utf16 && index + 1 < before_block_.size() &&
                        before_block_[index + 1] - before_block_[index] == block;
  if (is_plain) return before_block_[index] + byte % block;
  return before_block_[index] + length_in(unit_, text_.substr(byte - byte % block, byte % block));
}

std::optional<std::size_t> OffsetIndex::byte_at(std::uint64_t offset) const {
  const auto start = std::upper_bound(before_block_.begin(), before_block_.end(), offset) - 1;
  std::size_t byte = (start - before_block_.begin()) * block;
  std::uint64_t reached = *start;
  for (; byte < text_.size() && (reached < offset || !is_boundary(text_, byte)); ++byte) {
    reached += length_in(unit_, text_.substr(byte, 1));
  }
  if (reached != offset) return std::nullopt;
  return byte;
}

LineAndColumn LineCounter::at(std::size_t position) {
  if (!at_block_.empty()) {
    const std::size_t known = std::min(position / block, at_block_.size() - 1);
    if (position < position_ || known * block > position_) {
      position_ = known * block;
      place_ = at_block_[known];
    }
  }
  while (position_ < position) {
    if (position_ == at_block_.size() * block) at_block_.push_back(place_);
    advance_to(std::min(position, (position_ / block + 1) * block));
  }
  return place_;
}

void LineCounter::advance_to(std::size_t end) {
  const std::string_view stretch = text_.substr(position_, end - position_);
  std::size_t line_start = 0;
  for (const char line_end : {'\n', '\r'}) {
    for (std::size_t at = 0; (at = stretch.find(line_end, at)) != stretch.npos;) {
      ++at;
      if (line_end == '\r' && text_.substr(position_ + at).starts_with('\n')) continue;
      place_ = {place_.line + 1, 1};
      line_start = std::max(line_start, at);
    }
  }
  place_.column += length_in(OffsetUnit::codepoint, stretch.substr(line_start));
  position_ = end;
}

}  // namespace verbatim
