#include "pages/transcript.hpp"

#include <algorithm>
#include <charconv>

namespace verbatim::pages {
namespace {

constexpr std::string_view blanks = " \t\r\n\f";

}  // namespace

std::size_t Transcript::word_count() const {
  std::size_t count = 0;
  for (const RecognizedLine& line : lines) count += line.words.size();
  return count;
}

void Transcript::scale_to(float new_width, float new_height) {
  const layout::Matrix scale{.a = double{new_width} / width, .d = double{new_height} / height};
  for (RecognizedLine& line : lines) {
    for (RecognizedWord& word : line.words) word.box = scale.apply(word.box);
  }
  for (Rect& box : rules) box = scale.apply(box);
  for (Rect& box : illegible) box = scale.apply(box);
  width = new_width;
  height = new_height;
}

void Transcript::add_words(const RecognizedWord& text) {
  const std::string_view all = text.text;
  const std::size_t first = all.find_first_not_of(blanks);
  const std::size_t length = all.find_last_not_of(blanks) + 1 - first;
  const auto x_at = [&](std::size_t at) {
    return text.box.x0 +
           text.box.width() * static_cast<float>(at - first) / static_cast<float>(length);
  };
  auto letter = text.letters.begin();
  std::size_t letter_start = 0;
  for (std::size_t start = first; start < all.size();) {
    const std::size_t end = std::min(all.find_first_of(blanks, start), all.size());
    RecognizedWord word{.box = {x_at(start), text.box.y0, x_at(end), text.box.y1},
                        .text = std::string(all.substr(start, end - start)),
                        .confidence = text.confidence,
                        .is_bold = text.is_bold};
    for (; letter != text.letters.end() && letter_start < end; ++letter) {
      if (letter_start >= start) word.letters.push_back(*letter);
      letter_start += letter->text_size;
    }
    if (lines.empty()) lines.emplace_back();
    lines.back().words.push_back(std::move(word));
    start = all.find_first_not_of(blanks, end);
  }
}

std::optional<float> take_number(std::string_view& text) {
  constexpr float largest = 1e7F;  // No page has more pixels on a side.
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  float number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || !std::isfinite(number) || std::abs(number) > largest) {
    return std::nullopt;
  }
  text.remove_prefix(end - text.data());
  return number;
}

}  // namespace verbatim::pages
