// The names of elements and attributes as they are written.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "markup/scan.hpp"
#include "package/vocabulary.hpp"

namespace verbatim::package {

struct QualifiedName {
  explicit QualifiedName(std::string_view name) : local(name) {
    const std::size_t colon = markup::portable::find_any<':'>(name, 0);
    if (colon == name.size()) return;
    prefix = name.substr(0, colon);
    local = name.substr(colon + 1);
  }

  std::string_view prefix;
  std::string_view local;
};

// A name with its last eight bytes as a number. Most names are no longer, so that comparing or
// hashing them takes a few instructions.
class WrittenName {
 public:
  WrittenName() = default;

  // `name` lies within `xml`.
  [[gnu::always_inline]] WrittenName(std::string_view name, std::string_view xml) : text_(name) {
    const char* const end = name.data() + name.size();
    if (end - xml.data() < std::ptrdiff_t{word}) [[unlikely]] {
      std::array<char, word> padded{};
      name.copy(padded.data() + word - name.size(), name.size());
      ending_ = word_at(padded.data());
      return;
    }
    constexpr const char* masks = "\0\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    ending_ = word_at(end - word) & word_at(masks + std::min(name.size(), word));
  }

  [[nodiscard]] std::string_view text() const { return text_; }

  [[nodiscard]] std::uint8_t hash() const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;  // Fibonacci hashing.
    return static_cast<std::uint8_t>(ending_ * golden_ratio >> 56U);
  }

  [[gnu::always_inline]] bool operator==(const WrittenName& other) const {
    if (ending_ != other.ending_ || text_.size() != other.text_.size()) return false;
    if (text_.size() <= word) return true;
    if (text_.size() > 2 * word) return text_ == other.text_;
    return word_at(text_.data()) == word_at(other.text_.data());
  }

 private:
  static constexpr std::size_t word = sizeof(std::uint64_t);

  static std::uint64_t word_at(const char* bytes) {
    std::uint64_t number = 0;
    std::memcpy(&number, bytes, word);
    return number;
  }

  std::string_view text_;
  std::uint64_t ending_ = 0;
};

// What the names that a part has used so far mean. It uses the same few again and again.
class NameCache {
 public:
  // Null if it is not known. `written` is not empty.
  [[nodiscard, gnu::always_inline]] const Name* find(const WrittenName& written) const {
    const Entry& entry = entries_[places_[written.hash()]];
    return entry.written == written ? &entry.name : nullptr;
  }

  void add(const WrittenName& written, Name name) {
    if (size_ == entries_.size()) clear();
    places_[written.hash()] = static_cast<std::uint8_t>(size_);
    entries_[size_++] = {written, name};
    prefixes_ |= bit_of(QualifiedName(written.text()).prefix);
  }

  // For when a prefix gets another meaning.
  void forget(std::string_view prefix) {
    if ((prefixes_ & bit_of(prefix)) != 0) clear();
  }

 private:
  struct Entry {
    WrittenName written;
    Name name = Name::other;
  };

  static std::uint64_t bit_of(std::string_view prefix) {
    const std::size_t last = prefix.empty() ? 0 : static_cast<unsigned char>(prefix.back());
    return std::uint64_t{1} << (last + prefix.size()) % 64;
  }

  void clear() {
    places_ = {};
    size_ = 1;
    prefixes_ = 0;
  }

  std::array<std::uint8_t, 256> places_{};  // By hash: an index of `entries_`.
  std::array<Entry, 96> entries_;           // The first stays empty.
  std::size_t size_ = 1;
  std::uint64_t prefixes_ = 0;  // The `bit_of` each prefix that they have.
};

}  // namespace verbatim::package
