#include "image/headers.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "image/detect.hpp"

namespace verbatim::image {
namespace {

// Its message goes on from the name of the format.
struct Damage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Numbers {
 public:
  Numbers(std::string_view bytes, bool is_big_endian)
      : bytes_(bytes), is_big_endian_(is_big_endian) {}

  [[nodiscard]] std::uint32_t at(std::uint64_t position, std::size_t size) const {
    if (position + size > bytes_.size()) {
      throw Damage("is cut short");
    }
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const char byte = bytes_[position + (is_big_endian_ ? i : size - 1 - i)];
      number = number << 8U | static_cast<unsigned char>(byte);
    }
    return number;
  }

 private:
  std::string_view bytes_;
  bool is_big_endian_;
};

Frame checked(const Frame& frame) {
  if (frame.width == 0 || frame.height == 0) {
    throw Damage("does not say its size");
  }
  return frame;
}

// PNG, 11.2.2: IHDR is the first chunk.
Frame frame_of_png(const Numbers& numbers) { return {numbers.at(16, 4), numbers.at(20, 4)}; }

// ITU T.81, B.1.1 and B.2.2.
Frame frame_of_jpeg(const Numbers& numbers) {
  constexpr std::uint32_t mark = 0xFF;
  const auto starts_frame = [](std::uint32_t code) {
    return code >= 0xC0 && code <= 0xCF && code != 0xC4 && code != 0xC8 && code != 0xCC;
  };
  for (std::uint64_t at = 2;;) {
    const std::uint32_t code = numbers.at(at + 1, 1);
    if (numbers.at(at, 1) != mark || code == mark || code == 0) {
      ++at;  // Padding, which decoders pass over too.
    } else if (starts_frame(code)) {
      return {numbers.at(at + 7, 2), numbers.at(at + 5, 2)};
    } else {
      at += 2 + numbers.at(at + 2, 2);
    }
  }
}

// TIFF 6.0, sections 2 and 8: a chain of directories, each with entries of 12 bytes.
class Tiff {
 public:
  explicit Tiff(std::string_view bytes)
      : numbers_(bytes, bytes.front() == 'M'), entries_left_(bytes.size() / entry_size) {}

  Headers read(std::uint64_t most_pages) {
    Headers headers;
    std::unordered_set<std::uint32_t> seen;
    try {
      for (std::uint32_t at = numbers_.at(4, 4); at != 0 && seen.insert(at).second;) {
        const std::uint32_t count = numbers_.at(at, 2);
        headers.frames.push_back(checked(frame_at(at + std::uint64_t{2}, count)));
        at = numbers_.at(at + 2 + entry_size * count, 4);
      }
    } catch (const Damage& fault) {
      if (headers.frames.empty()) throw;
      headers.damage = std::string("the TIFF ") + fault.what();
    }
    if (headers.frames.empty()) throw Damage("has no page");
    if (headers.frames.size() > most_pages) {
      throw plugin::Decline::over_limit(
          "parts", "the TIFF has more than " + std::to_string(most_pages) + " pages");
    }
    return headers;
  }

 private:
  static constexpr std::uint64_t entry_size = 12;
  enum Tag { image_width = 256, image_length = 257, x_resolution = 282, y_resolution = 283 };

  Frame frame_at(std::uint64_t first, std::uint32_t count) {
    if (count > entries_left_) throw Damage("has directories that overlap");
    entries_left_ -= count;
    Frame frame;
    float across = 0;
    float down = 0;
    for (std::uint64_t entry = first; entry < first + entry_size * count; entry += entry_size) {
      const std::uint32_t tag = numbers_.at(entry, 2);
      if (tag == image_width) frame.width = whole_number(entry);
      if (tag == image_length) frame.height = whole_number(entry);
      if (tag == x_resolution) across = fraction(entry);
      if (tag == y_resolution) down = fraction(entry);
    }
    if (across > 0 && down > 0) frame.pixel_height = std::clamp(across / down, 0.25F, 4.0F);
    return frame;
  }

  [[nodiscard]] std::uint32_t whole_number(std::uint64_t entry) const {
    constexpr std::uint32_t short_type = 3;
    return numbers_.at(entry + 8, numbers_.at(entry + 2, 2) == short_type ? 2 : 4);
  }

  // 0 if it is none.
  [[nodiscard]] float fraction(std::uint64_t entry) const {
    constexpr std::uint32_t rational_type = 5;
    if (numbers_.at(entry + 2, 2) != rational_type) return 0;
    const std::uint64_t at = numbers_.at(entry + 8, 4);
    const std::uint32_t divisor = numbers_.at(at + 4, 4);
    return divisor == 0 ? 0 : static_cast<float>(numbers_.at(at, 4)) / static_cast<float>(divisor);
  }

  Numbers numbers_;
  std::uint64_t entries_left_;
};

}  // namespace

Headers read_headers(std::string_view bytes, const plugin::Limits& limits) {
  const std::optional<Format> format = format_of(bytes);
  if (!format) throw plugin::Decline("malformed", "it is no PNG, JPEG or TIFF");
  try {
    if (format == Format::tiff) return Tiff(bytes).read(limits.parts);
    const Numbers numbers(bytes, true);
    return {{checked(format == Format::png ? frame_of_png(numbers) : frame_of_jpeg(numbers))}};
  } catch (const Damage& fault) {
    constexpr std::array names{"the PNG ", "the JPEG ", "the TIFF "};
    throw plugin::Decline("malformed",
                          names.at(static_cast<std::size_t>(*format)) + std::string(fault.what()));
  }
}

}  // namespace verbatim::image
