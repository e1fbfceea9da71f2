// A number as a spreadsheet knows it: by fifteen decimal digits, so that 1.005 rounds up.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

namespace verbatim::office {

class Decimal {
 public:
  // `magnitude` is finite, and not negative.
  explicit Decimal(double magnitude) {
    constexpr int precision = 15;
    std::array<char, 32> buffer{};  // d.dddddddddddddde+dd
    const char* const end = std::to_chars(buffer.begin(), buffer.end(), magnitude,
                                          std::chars_format::scientific, precision - 1)
                                .ptr;
    digits_.assign(1, buffer[0]).append(&buffer[2], precision - 1);
    std::from_chars(&buffer[precision + 3], end, point_);
    point_ = (buffer[precision + 2] == '-' ? -point_ : point_) + 1;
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
  [[nodiscard]] int size() const { return static_cast<int>(digits_.size()); }
  void trim() { digits_.erase(digits_.find_last_not_of('0') + 1); }

  std::string digits_;  // With no zero at either end.
  int point_ = 0;       // How many of them stand before the point.
};

}  // namespace verbatim::office
