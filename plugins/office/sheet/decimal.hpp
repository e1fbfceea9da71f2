// A number as a spreadsheet knows it: by fifteen decimal digits, so that 1.005 rounds up.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>

namespace verbatim::office {

class Decimal {
 public:
  // `magnitude` is finite, and not negative.
  explicit Decimal(double magnitude) {
    if (!read_exactly(magnitude)) read_rounded(magnitude);
    trim();
  }

  [[nodiscard]] bool is_zero() const { return digits_.empty(); }
  // The power of ten of its first digit.
  [[nodiscard]] int exponent() const { return is_zero() ? 0 : point_ - 1; }

  void shift(int powers_of_ten) { point_ += powers_of_ten; }

  // A half goes up.
  void round(int places) {
    const int kept = point_ + places;
    if (kept >= size()) return;
    const bool goes_up = kept >= 0 && digits_[kept] >= '5';
    digits_.resize(std::max(kept, 0));
    if (!goes_up) return trim();
    digits_.erase(digits_.find_last_not_of('9') + 1);
    if (digits_.empty()) {
      digits_ = "0";
      ++point_;
    }
    ++digits_.back();
  }

  // Each is empty if it is zero.
  [[nodiscard]] std::string whole() const {
    std::string text = digits_;
    text.resize(is_zero() ? 0 : std::max(point_, 0), '0');
    return text;
  }
  [[nodiscard]] std::string fraction() const {
    if (is_zero() || point_ >= size()) return {};
    return point_ < 0 ? std::string(-point_, '0') + digits_ : digits_.substr(point_);
  }

 private:
  static constexpr int precision = 15;

  // The quick way, for what a person has typed: a whole number of millionths.
  bool read_exactly(double magnitude) {
    constexpr int places = 6;
    constexpr double scale = 1e6;
    constexpr double too_large = 1e15 / scale;  // For `precision` digits.
    if (magnitude >= too_large) return false;
    const std::int64_t millionths = std::llround(magnitude * scale);
    if (static_cast<double>(millionths) / scale != magnitude) return false;
    std::array<char, precision + 1> buffer{};
    const char* const end = std::to_chars(buffer.begin(), buffer.end(), millionths).ptr;
    digits_.append(buffer.data(), end - buffer.data());
    point_ = size() - places;
    return true;
  }

  void read_rounded(double magnitude) {
    std::array<char, 32> buffer{};  // d.dddddddddddddde+dd
    const char* const end = std::to_chars(buffer.begin(), buffer.end(), magnitude,
                                          std::chars_format::scientific, precision - 1)
                                .ptr;
    digits_.assign(1, buffer[0]).append(&buffer[2], precision - 1);
    std::from_chars(&buffer[precision + 3], end, point_);
    point_ = (buffer[precision + 2] == '-' ? -point_ : point_) + 1;
  }

  [[nodiscard]] int size() const { return static_cast<int>(digits_.size()); }
  void trim() {
    while (!digits_.empty() && digits_.back() == '0') digits_.pop_back();
  }

  std::string digits_;  // With no zero at either end.
  int point_ = 0;       // How many of them stand before the point.
};

}  // namespace verbatim::office
