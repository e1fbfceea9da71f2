// What counts as a word, and when two are the same. The index, the query and the highlighting all
// go through this, so they cannot disagree.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace verbatim {

// Changes whenever the words of some text would, as they may with a new release of Unicode.
std::string word_rules_version();

constexpr std::string_view punctuation_word = "\u00B7";

// One word, as Words folds it; and with only its case and width folded.
std::string folded_word(std::string_view word);
std::string in_lower_case(std::string_view word);

// The words of a text: runs of letters and digits, folded in case, width and accents. In a script
// that is written without spaces each character is a word, so that a word of any length is found as
// a phrase; punctuation between two of them is a word too, so that no such phrase runs across it.
class Words {
 public:
  explicit Words(std::string_view text, std::size_t start = 0) : text_(text), end_(start) {}

  // Moves to the next word, if there is one.
  bool next();

  [[nodiscard]] const std::string& folded() const { return folded_; }
  [[nodiscard]] std::string_view written() const { return text_.substr(start_, end_ - start_); }
  // Whether it is one character of a script without spaces.
  [[nodiscard]] bool is_unspaced() const { return follows_unspaced_; }
  // In bytes of the text.
  [[nodiscard]] std::size_t start() const { return start_; }
  [[nodiscard]] std::size_t end() const { return end_; }

 private:
  std::string_view text_;
  std::size_t start_ = 0;
  std::size_t end_;
  std::string folded_;
  bool follows_unspaced_ = false;
};

// A string in which FTS5's "ascii" tokenizer finds exactly the Words of `text`. Making it is the
// costly part of tokenizing, and needs no lock on the store.
std::string terms_of(std::string_view text);

}  // namespace verbatim
