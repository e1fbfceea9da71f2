#include "pages/upright.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <vector>

#include "layout/unicode.hpp"
#include "pages/median.hpp"

namespace verbatim::pages {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

// How far the ink of a word reaches above and below its baseline, in sizes of a usual typeface.
struct Reach {
  explicit Reach(std::string_view word) {
    constexpr std::string_view low = "acegmnopqrsuvwxyz.,:;-=+~_";
    constexpr std::string_view descending = "gjpqyQ()[]{}|@";
    if (word.find_first_not_of(low) == std::string_view::npos) above = 0.49F;
    if (word.find_first_of(",;") != std::string_view::npos) below = 0.13F;
    if (word.find_first_of(descending) != std::string_view::npos) below = 0.21F;
  }

  float above = 0.71F;
  float below = 0;
};

bool has_letter_or_digit(std::string_view word) {
  return !layout::letters_and_digits(word).empty();
}

std::vector<Ink> ink_of(const RecognizedLine& line, const Straightening& straightening) {
  std::vector<Ink> words;
  words.reserve(line.words.size());
  for (const RecognizedWord& word : line.words) {
    words.push_back({word.text, straightening.apply(word.box)});
  }
  return words;
}

// From the baseline of a line's first half to that of its second, in degrees.
std::optional<double> slope_of(std::span<const Ink> words) {
  constexpr float least_length = 6;  // In sizes of type.
  if (words.size() < 2) return std::nullopt;
  const std::size_t count = std::min<std::size_t>(words.size() / 2, 3);
  const std::span<const Ink> first = words.first(count);
  const std::span<const Ink> last = words.last(count);
  const float across = last[count / 2].box.middle_x() - first[count / 2].box.middle_x();
  if (std::abs(across) <= least_length * type_of(words).size) return std::nullopt;
  return std::atan((type_of(last).baseline - type_of(first).baseline) / across) /
         radians_per_degree;
}

}  // namespace

int quarter_turn_of(double degrees) {
  return static_cast<int>((std::lround(degrees / 90) % 4 + 4) % 4) * 90;
}

Straightening::Straightening(double degrees, float width, float height)
    : quarter_turn_(quarter_turn_of(degrees)),
      skew_(std::remainder(degrees, 90) * radians_per_degree),
      width_(quarter_turn_ % 180 == 0 ? width : height),
      height_(quarter_turn_ % 180 == 0 ? height : width) {
  const double radians = degrees * radians_per_degree;
  matrix_ = layout::Matrix{.e = -width / 2, .f = -height / 2}.then(
      {std::cos(radians), -std::sin(radians), std::sin(radians), std::cos(radians), width_ / 2,
       height_ / 2});
}

// A box of w by h that is turned has bounds of w cos + h sin by w sin + h cos.
Rect Straightening::apply(const Rect& bounds) const {
  const double along = quarter_turn_ % 180 == 0 ? bounds.width() : bounds.height();
  const double across = quarter_turn_ % 180 == 0 ? bounds.height() : bounds.width();
  const double cos = std::cos(skew_);
  const double sin = std::abs(std::sin(skew_));
  const double divisor = std::max(cos * cos - sin * sin, 0.1);  // At 45 degrees it cannot be told.
  const double width = std::max((along * cos - across * sin) / divisor, along / 10);
  const double height = std::max((across * cos - along * sin) / divisor, across / 10);
  const auto [x, y] = matrix_.apply(layout::Point{bounds.middle_x(), bounds.middle_y()});
  return Rect::between({x - width / 2, y - height / 2}, {x + width / 2, y + height / 2});
}

// What the program says, and then what is left of the slope of the lines.
double angle_of(const Transcript& transcript) {
  std::array<std::vector<double>, 4> by_turn;
  for (const RecognizedLine& line : transcript.lines) {
    std::vector<double>& angles = by_turn.at(quarter_turn_of(line.angle) / 90);
    angles.insert(angles.end(), line.words.size(), line.angle);
  }
  const double given = median(std::ranges::max(by_turn, {}, &std::vector<double>::size));
  const Straightening straightening(given, transcript.width, transcript.height);
  std::vector<double> slopes;
  for (const RecognizedLine& line : transcript.lines) {
    if (quarter_turn_of(line.angle) != quarter_turn_of(given)) continue;
    if (const auto slope = slope_of(ink_of(line, straightening))) slopes.push_back(*slope);
  }
  return given + median(std::move(slopes));
}

Type type_of(std::span<const Ink> words) {
  const bool has_letters = std::ranges::any_of(words, has_letter_or_digit, &Ink::text);
  std::vector<float> sizes;
  std::vector<float> baselines;
  for (const auto& [text, box] : words) {
    if (has_letters && !has_letter_or_digit(text)) continue;
    const Reach reach(text);
    sizes.push_back(box.height() / (reach.above + reach.below));
    baselines.push_back(box.y1 - reach.below * sizes.back());
  }
  return {has_letters ? median(std::move(sizes)) : 0, median(std::move(baselines))};
}

float usual_size(const Transcript& transcript) {
  const Straightening straightening(angle_of(transcript), transcript.width, transcript.height);
  std::vector<float> sizes;
  for (const RecognizedLine& line : transcript.lines) {
    if (line.words.empty()) continue;
    const float size = type_of(ink_of(line, straightening)).size;
    if (size > 0) sizes.insert(sizes.end(), line.words.size(), size);
  }
  return median(std::move(sizes));
}

}  // namespace verbatim::pages
