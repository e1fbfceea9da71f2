// A text as a browser's search compares it: at the primary level of the Unicode Collation
// Algorithm, where case, accents, width, ligatures and the kinds of kana make no difference.
#pragma once

#include <unicode/ucol.h>
#include <unicode/ucoleitr.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/slice.hpp"

namespace verbatim {

// ICU's collation for searching, which Chromium takes for the language of its user.
class SearchCollation {
 public:
  // `language` is a tag such as "de-AT". If it is empty or unknown, the rules are Unicode's own.
  explicit SearchCollation(std::string_view language = {});

  // Two texts are equal at the primary level if their keys are, and one holds the other if its key
  // does. White space has no key, since a browser passes over any between the terms of a link.
  std::string key_of(std::string_view text);

  // The one whose rules it has. Many languages have none of their own.
  [[nodiscard]] std::string locale() const;

 private:
  void append_weight(std::uint16_t weight, std::string& key);

  std::unique_ptr<UCollator, void (*)(UCollator*)> collator_;
  std::unique_ptr<UCollationElements, void (*)(UCollationElements*)> elements_;
  // Weights are numbered as they turn up, so that most take one byte of a key.
  std::unordered_map<std::uint16_t, std::uint32_t> numbers_;
};

// Where browsers differ, it takes two texts to be equal if any of them does.
class PrimaryText {
 public:
  PrimaryText(std::string_view text, SearchCollation collation);

  // Whether a search from a position meets nothing equal to the slice before the slice itself.
  bool is_first(Slice slice, std::size_t from);
  // Whether a search sees nothing in it, as in a space of no width.
  bool is_ignored(Slice slice) { return collation_.key_of(slice.of(text_)).empty(); }

 private:
  struct Checkpoint {
    std::size_t in_text;
    std::size_t in_key;
  };

  std::size_t position_in_key(std::size_t at);

  std::string_view text_;
  SearchCollation collation_;
  std::string key_;
  std::vector<Checkpoint> checkpoints_{{0, 0}};
};

}  // namespace verbatim
