#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "markdown/syntax/characters.hpp"
#include "markup/scan.hpp"

namespace verbatim::markdown {

// Finds the places where an inline may start or end, 64 bytes at a time. All else is plain text,
// which is never looked at again. Some places take two bytes to tell: a space before a line ending,
// and the ":/" and "w." of a bare address.
class Specials {
 public:
  // The text is the first `size` bytes. Those after it only spare the scan a slow end.
  Specials(std::string_view readable, std::size_t size) : readable_(readable), size_(size) {
    load(0);
  }

  // The first place from `at`, or an offset at or past the end. `at` must not go back.
  [[gnu::always_inline]] std::size_t find(std::size_t at) {
    while (at < size_) {
      if (at - window_ >= width) load(at);
      if (const std::uint64_t ahead = found_ >> (at - window_)) return at + std::countr_zero(ahead);
      at = window_ + width;
    }
    return at;
  }

 private:
  static constexpr std::size_t width = 64;

  // The rule, for one byte or for a vector of them.
  template <class Bytes>
  [[gnu::always_inline]] static auto is_special(Bytes c, Bytes next) {
    // '[', '\\' and ']' are neighbours, and so are '_' and '`'.
    return ((c >= '[') & (c <= '`') & (c != '^')) | (c == '*') | (c == '~') | (c == '<') |
           (c == '&') | (c == '@') | (c == '$') | ((c == ' ') & ((next == '\n') | (next == '\r'))) |
           ((c == ':') & (next == '/')) | ((c == 'w') & (next == '.'));
  }

  void load(std::size_t at) {
    window_ = at;
    std::uint64_t found = 0;
    std::size_t done = 0;
#ifdef __SSE2__
    using Vector [[gnu::vector_size(16)]] = signed char;
    if (at + width < readable_.size()) {
#pragma GCC unroll 4
      for (; done < width; done += sizeof(Vector)) {
        const char* bytes = readable_.data() + at + done;
        const auto matches = is_special(std::bit_cast<Vector>(markup::sse2::load(bytes)),
                                        std::bit_cast<Vector>(markup::sse2::load(bytes + 1)));
        found |= std::uint64_t{markup::sse2::bits(std::bit_cast<__m128i>(matches))} << done;
      }
    }
#endif
    for (; done < width && at + done < size_; ++done) {
      const bool matches = is_special(readable_[at + done], peek(readable_, at + done + 1)) != 0;
      found |= std::uint64_t{matches} << done;
    }
    found_ = found;
  }

  std::string_view readable_;
  std::size_t size_;
  std::size_t window_ = 0;   // Where the bytes that `found_` stands for start.
  std::uint64_t found_ = 0;  // A bit for each.
};

}  // namespace verbatim::markdown
