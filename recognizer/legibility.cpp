#include "legibility.hpp"

#include <algorithm>

#include "layout/unicode.hpp"

namespace verbatim::recognizer {
namespace {

using pages::RecognizedLine;
using pages::RecognizedWord;

// In percent.
constexpr int confident = 80;
constexpr int plausible = 50;
// Noise is often read as two letters, and seldom as a longer word with confidence.
constexpr int shortest_telling_word = 3;

int letters_in(const RecognizedWord& word) {
  int count = 0;
  for (const char32_t code : layout::from_utf8(word.text)) {
    if (!layout::is_letter(code) && !layout::is_digit_of_any_script(code)) continue;
    count += layout::is_unspaced(code) ? shortest_telling_word : 1;
  }
  return count;
}

// Tesseract has little confidence in any long number or address, though it mostly reads them well.
bool may_be_text(const RecognizedWord& word) {
  constexpr int long_word = 6;
  const int letters = letters_in(word);
  const int confidence = word.confidence.value_or(0);
  if (letters >= long_word || std::ranges::any_of(word.text, layout::is_digit)) {
    return letters >= shortest_telling_word || confidence >= plausible;
  }
  return confidence >= (letters >= shortest_telling_word ? plausible : confident);
}

// The edge of the paper, or what is left of a rule.
void drop_strokes(RecognizedLine& line) {
  std::erase_if(line.words, [](const RecognizedWord& word) {
    return word.confidence < 90 && word.text.find_first_not_of("|_") == std::string::npos;
  });
}

bool is_one_number(const RecognizedWord& first, const RecognizedWord& second) {
  const std::string_view rest = second.text;
  return layout::is_digit(first.text.back()) && rest.size() > 1 &&
         (rest[0] == '.' || rest[0] == ',') && layout::is_digit(rest[1]) &&
         first.text.find(rest[0]) == std::string::npos &&
         second.box.x0 - first.box.x1 < 0.7F * first.box.height();
}

}  // namespace

Legibility::Legibility(std::span<const RecognizedLine> lines,
                       const std::optional<pages::Rect>& within) {
  for (const RecognizedLine& line : lines) {
    for (const RecognizedWord& word : line.words) {
      if (within && !within->holds(word.box.middle_x(), word.box.middle_y())) continue;
      const int letters = letters_in(word);
      all += letters;
      if (letters >= shortest_telling_word && word.confidence >= confident) sure += letters;
    }
  }
}

bool Legibility::is_good() const { return sure > 0 && 3 * sure >= all; }

// A sign in a photograph stands among much noise.
bool Legibility::has_words() const {
  constexpr int letters_of_a_sentence = 24;
  return is_good() || (sure >= letters_of_a_sentence && 20 * sure >= all);
}

void drop_noise(pages::Transcript& transcript) {
  if (!Legibility(transcript.lines).has_words()) transcript.lines.clear();
  std::ranges::for_each(transcript.lines, drop_strokes);
  std::erase_if(transcript.lines, [&](const RecognizedLine& line) {
    if (std::ranges::any_of(line.words, may_be_text)) return false;
    // A speck is no loss.
    if (Legibility({&line, 1}).all >= shortest_telling_word) {
      transcript.illegible.push_back(line.words.front().box.joined(line.words.back().box));
    }
    return true;
  });
  if (transcript.lines.empty()) transcript.rules.clear();
}

void join_decimals(std::vector<RecognizedLine>& lines) {
  for (RecognizedLine& line : lines) {
    std::vector<RecognizedWord> joined;
    for (RecognizedWord& word : line.words) {
      if (joined.empty() || !is_one_number(joined.back(), word)) {
        joined.push_back(std::move(word));
        continue;
      }
      RecognizedWord& number = joined.back();
      number.text += word.text;
      number.box = number.box.joined(word.box);
      number.confidence = std::min(number.confidence, word.confidence);
    }
    line.words = std::move(joined);
  }
}

}  // namespace verbatim::recognizer
