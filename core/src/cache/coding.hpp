// The bytes of a kept rendition. Numbers are varints, most of them as the difference from an
// earlier one. Encoder and Decoder have the same functions, so one `code` function both writes and
// reads a struct.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace verbatim {

// A kept rendition is not as it was written. It is derived, so this never reaches a user.
struct DamagedRendition : std::runtime_error {
  DamagedRendition() : std::runtime_error("a kept rendition is damaged") {}
};

inline void require_intact(bool holds) {
  if (!holds) throw DamagedRendition();
}

class Encoder {
 public:
  // An integer, a truth value or an enumerator. It is shortest when it is near `base`.
  template <class Number>
  void number(const Number& value, std::uint64_t base = 0) {
    const std::uint64_t difference = static_cast<std::uint64_t>(value) - base;
    varint(difference << 1U ^ (0 - (difference >> 63U)));  // Zigzag: the sign is the lowest bit.
  }
  void real(const float& value, float base) {
    number(std::bit_cast<std::uint32_t>(value), std::bit_cast<std::uint32_t>(base));
  }
  void string(std::string_view text) {
    varint(text.size());
    bytes_ += text;
  }
  // Whether it has a value, which is then to be coded.
  template <class Content>
  bool present(const std::optional<Content>& content) {
    number(content.has_value());
    return content.has_value();
  }
  // `code` is given each element, and the one before it.
  template <class Element, class Code>
  void list(std::vector<Element>& elements, Code code) {
    varint(elements.size());
    const Element none{};
    for (std::size_t index = 0; index < elements.size(); ++index) {
      code(elements[index], index > 0 ? elements[index - 1] : none);
    }
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  void varint(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) bytes_ += static_cast<char>(value | 0x80U);
    bytes_ += static_cast<char>(value);
  }

  std::string bytes_;
};

// Throws DamagedRendition if the bytes end too soon.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  template <class Number>
  void number(Number& value, std::uint64_t base = 0) {
    const std::uint64_t zigzag = varint();
    value = static_cast<Number>(base + (zigzag >> 1U ^ (0 - (zigzag & 1U))));
  }
  void real(float& value, float base) {
    std::uint32_t bits = 0;
    number(bits, std::bit_cast<std::uint32_t>(base));
    value = std::bit_cast<float>(bits);
  }
  void string(std::string& text) {
    const std::size_t size = count();
    text = rest_.substr(0, size);
    rest_.remove_prefix(size);
  }
  template <class Content>
  bool present(std::optional<Content>& content) {
    if (varint() != 0) content.emplace();
    return content.has_value();
  }
  template <class Element, class Code>
  void list(std::vector<Element>& elements, Code code) {
    elements.resize(count());
    const Element none{};
    for (std::size_t index = 0; index < elements.size(); ++index) {
      code(elements[index], index > 0 ? elements[index - 1] : none);
    }
  }

  [[nodiscard]] bool at_end() const { return rest_.empty(); }

 private:
  std::uint64_t varint() {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      require_intact(!rest_.empty() && shift < 64);
      const auto byte = static_cast<std::uint8_t>(rest_.front());
      rest_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return value;
    }
  }

  // Of things that take a byte or more each.
  std::size_t count() {
    const std::uint64_t value = varint();
    require_intact(value <= rest_.size());
    return value;
  }

  std::string_view rest_;
};

}  // namespace verbatim
