#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace verbatim {

// A first line, "Name: value" lines and an empty one: the way that both WARC and HTTP begin.
class Header {
 public:
  static constexpr std::size_t most_bytes = std::size_t{256} << 10U;
  enum class OddLines { refuse, ignore };

  // The header at the start of `bytes`, if it ends within them and within `most_bytes`.
  static std::optional<Header> parse(std::string_view bytes, OddLines odd_lines);

  // Its length, with the empty line.
  [[nodiscard]] std::size_t size() const { return size_; }
  // The value of the last field of this lower-case name, or "".
  [[nodiscard]] std::string value(std::string_view name) const;
  // The words of all the fields of this name, which commas separate, in lower case.
  [[nodiscard]] std::vector<std::string> words(std::string_view name) const;

 private:
  std::vector<std::pair<std::string, std::string>> fields_;
  std::size_t size_ = 0;
};

std::string ascii_lower_case(std::string_view text);

}  // namespace verbatim
