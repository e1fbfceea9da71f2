// A list that may grow to many millions of records, as a table makes of its cells.
//
// A short list is a plain array. A long one packs its records into pages, all but the latest. A
// page has each field as the distance from its least value, in as few bits as the greatest needs.
// Neighbours are much alike, so a record shrinks to a few bytes, and is still found by its index.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace verbatim {

// A record of a PackedList names one of these as its `Numbers`. Its `numbers()` gives them, and its
// static `from_numbers` makes the record again.
template <std::size_t Count>
using PackedNumbers = std::array<std::uint64_t, Count>;

template <class Record>
class PackedPage {
 public:
  static constexpr std::size_t size = 128;

  explicit PackedPage(std::span<const Record, size> records) {
    std::array<Numbers, size> rows;
    std::transform(records.begin(), records.end(), rows.begin(),
                   [](const Record& record) { return record.numbers(); });
    measure(rows);
    for (std::size_t field = 0; field < field_count; ++field) {
      const Column column = columns_[field];
      if (column.width == 0) continue;
      for (std::size_t row = 0; row < size; ++row) put(column, row, rows[row][field]);
    }
  }

  // Since this is inlined, only those fields are read that the caller uses.
  [[gnu::always_inline]] Record operator[](std::size_t row) const {
    return record_at(row, std::make_index_sequence<field_count>());
  }

  void unpack_into(std::vector<Record>& records) const {
    records.resize(size);
    for (std::size_t row = 0; row < size; ++row) records[row] = (*this)[row];
  }

 private:
  using Numbers = typename Record::Numbers;
  static constexpr std::size_t field_count = std::tuple_size_v<Numbers>;
  static constexpr std::size_t word_bits = 64;

  struct Column {
    std::uint64_t least;
    std::uint32_t first_bit;  // In `words_`.
    std::uint32_t width;
  };

  void measure(const std::array<Numbers, size>& rows) {
    std::uint32_t bits = 0;
    for (std::size_t field = 0; field < field_count; ++field) {
      std::uint64_t least = UINT64_MAX;
      std::uint64_t greatest = 0;
      for (const Numbers& row : rows) {
        least = std::min(least, row[field]);
        greatest = std::max(greatest, row[field]);
      }
      const auto width = static_cast<std::uint32_t>(std::bit_width(greatest - least));
      columns_[field] = {least, bits, width};
      bits += width * std::uint32_t{size};
    }
    words_.resize(bits / word_bits + 1);
  }

  // A number may reach into the next word. That takes two shifts, as one of 64 bits is undefined.
  void put(Column column, std::size_t row, std::uint64_t number) {
    const std::size_t bit = column.first_bit + row * column.width;
    std::uint64_t* const word = words_.data() + bit / word_bits;
    word[0] |= (number - column.least) << bit % word_bits;
    word[1] |= (number - column.least) >> 1U >> (word_bits - 1 - bit % word_bits);
  }

  [[nodiscard, gnu::always_inline]] std::uint64_t get(Column column, std::size_t row) const {
    if (column.width == 0) return column.least;
    const std::size_t bit = column.first_bit + row * column.width;
    const std::uint64_t* const word = words_.data() + bit / word_bits;
    const std::uint64_t bits =
        word[0] >> bit % word_bits | word[1] << 1U << (word_bits - 1 - bit % word_bits);
    return column.least + (bits & UINT64_MAX >> (word_bits - column.width));
  }

  template <std::size_t... Field>
  [[nodiscard, gnu::always_inline]] Record record_at(
      std::size_t row, std::index_sequence<Field...> /*fields*/) const {
    return Record::from_numbers({get(std::get<Field>(columns_), row)...});
  }

  std::array<Column, field_count> columns_;
  std::vector<std::uint64_t> words_;  // With one to spare.
};

// Records are read by value. A reference to one holds until the list is next changed or edited.
template <class Record>
class PackedList {
 public:
  class Iterator;
  class View;

  [[nodiscard]] std::size_t size() const { return packed() + latest_.size(); }
  [[nodiscard]] bool empty() const { return latest_.empty(); }
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] Iterator end() const { return {this, size()}; }
  [[nodiscard]] View all() const { return {begin(), end()}; }

  [[gnu::always_inline]] Record operator[](std::size_t index) const {
    if (index >= packed()) return latest_[index - packed()];
    if (index / Page::size == edited_page_) return edited_[index % Page::size];
    return pages_[index / Page::size][index % Page::size];
  }

  // Gives `read` all the records as a random-access range: a plain span, if none are packed.
  template <class Read>
  auto visit(Read read) const {
    return pages_.empty() ? read(std::span<const Record>(latest_)) : read(all());
  }

  // One page is kept unpacked for this, so edits are quick in either order, and slow at random.
  Record& edit(std::size_t index) {
    if (index >= packed()) return latest_[index - packed()];
    if (index / Page::size != edited_page_) open_page(index / Page::size);
    return edited_[index % Page::size];
  }

  Record& back() { return latest_.back(); }

  [[gnu::always_inline]] Record& emplace_back() {
    if (latest_.size() == latest_.capacity()) [[unlikely]] {
      make_room();
    }
    // The compiler then leaves out the vector's own way to grow.
    if (latest_.size() == latest_.capacity()) __builtin_unreachable();
    return latest_.emplace_back();
  }
  void push_back(Record record) { emplace_back() = record; }

  void pop_back() {
    latest_.pop_back();
    if (!latest_.empty() || pages_.empty()) return;
    close_page();
    pages_.back().unpack_into(latest_);
    pages_.pop_back();
  }

  void clear() {
    pages_.clear();
    latest_.clear();
    edited_page_ = no_page;
  }

  // Spares a short list the copying as it grows. One that nears `longest_plain` gets all that room
  // at once: room costs nothing until it is written, but each array that it outgrows has been.
  void reserve(std::size_t count) {
    if (pages_.empty()) latest_.reserve(count <= longest_plain / 8 ? count : longest_plain);
  }

  friend bool operator==(const PackedList& one, const PackedList& other) {
    return std::equal(one.begin(), one.end(), other.begin(), other.end());
  }

  // Even a long web page stays below this, and so pays nothing for packing.
  static constexpr std::size_t longest_plain = std::size_t{1} << 18U;

 private:
  using Page = PackedPage<Record>;
  static constexpr std::size_t no_page = SIZE_MAX;

  [[nodiscard]] std::size_t packed() const { return pages_.size() * Page::size; }

  [[gnu::noinline]] void make_room() {
    if (pages_.empty() && latest_.size() < longest_plain) return reserve(2 * latest_.size() + 1);
    // The latest are those that are still edited.
    std::span<const Record> rest = latest_;
    for (; rest.size() >= 2 * Page::size; rest = rest.subspan(Page::size)) {
      pages_.emplace_back(rest.template first<Page::size>());
    }
    std::vector<Record> kept;
    kept.reserve(16 * Page::size);
    kept.assign(rest.begin(), rest.end());
    latest_ = std::move(kept);
  }

  [[gnu::noinline]] void open_page(std::size_t page) {
    close_page();
    pages_[page].unpack_into(edited_);
    edited_page_ = page;
  }

  void close_page() {
    if (edited_page_ == no_page) return;
    pages_[edited_page_] = Page(std::span<const Record, Page::size>(edited_));
    edited_page_ = no_page;
  }

  std::vector<Page> pages_;
  std::vector<Record> latest_;         // Not empty, unless the list is.
  std::size_t edited_page_ = no_page;  // It is out of date, and its records are in `edited_`.
  std::vector<Record> edited_;
};

template <class Record>
class PackedList<Record>::Iterator {
 public:
  using iterator_category = std::random_access_iterator_tag;
  using value_type = Record;
  using difference_type = std::ptrdiff_t;
  using reference = Record;
  using pointer = void;

  Iterator() = default;
  Iterator(const PackedList* list, std::size_t index) : list_(list), index_(index) {}

  [[gnu::always_inline]] Record operator*() const { return (*list_)[index_]; }
  [[gnu::always_inline]] Record operator[](std::ptrdiff_t by) const { return *(*this + by); }

  Iterator& operator+=(std::ptrdiff_t by) { return *this = *this + by; }
  Iterator& operator-=(std::ptrdiff_t by) { return *this = *this - by; }
  Iterator& operator++() { return *this += 1; }
  Iterator& operator--() { return *this -= 1; }
  Iterator operator++(int) { return std::exchange(*this, *this + 1); }
  Iterator operator--(int) { return std::exchange(*this, *this - 1); }

  friend Iterator operator+(Iterator at, std::ptrdiff_t by) {
    return {at.list_, at.index_ + static_cast<std::size_t>(by)};
  }
  friend Iterator operator+(std::ptrdiff_t by, Iterator at) { return at + by; }
  friend Iterator operator-(Iterator at, std::ptrdiff_t by) { return at + -by; }
  friend std::ptrdiff_t operator-(Iterator to, Iterator from) {
    return static_cast<std::ptrdiff_t>(to.index_ - from.index_);
  }
  friend bool operator==(Iterator one, Iterator other) { return one.index_ == other.index_; }
  friend auto operator<=>(Iterator one, Iterator other) { return one.index_ <=> other.index_; }

 private:
  const PackedList* list_ = nullptr;
  std::size_t index_ = 0;
};

// What a std::span is to an array.
template <class Record>
class PackedList<Record>::View {
 public:
  View() = default;
  View(Iterator first, Iterator last) : first_(first), last_(last) {}

  [[nodiscard]] Iterator begin() const { return first_; }
  [[nodiscard]] Iterator end() const { return last_; }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(last_ - first_); }
  [[nodiscard]] bool empty() const { return first_ == last_; }
  Record operator[](std::size_t index) const { return first_[static_cast<std::ptrdiff_t>(index)]; }
  [[nodiscard]] Record front() const { return *first_; }
  [[nodiscard]] Record back() const { return last_[-1]; }
  [[nodiscard]] View subspan(std::size_t offset, std::size_t count) const {
    const Iterator first = first_ + static_cast<std::ptrdiff_t>(offset);
    return {first, first + static_cast<std::ptrdiff_t>(count)};
  }

 private:
  Iterator first_;
  Iterator last_;
};

}  // namespace verbatim
