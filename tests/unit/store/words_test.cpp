#include "search/words.hpp"

#include <doctest/doctest.h>

#include <array>
#include <random>
#include <vector>

#include "store/database.hpp"

namespace verbatim {
namespace {

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> folded;
  for (Words words(text); words.next();) folded.push_back(words.folded());
  return folded;
}

TEST_CASE("the index holds exactly the words that a query and a highlight see") {
  constexpr std::array parts = {"a", "Kelp", "7",      " ",      " ",      "\n", "-",  "_",
                                "É", "ß",    "’",      "\u0301", "\u200D", "東", "京", "。",
                                "ｶ", "ﾞ",    "が",     "½",      "ﷺ",      "Ω",  "😀", "한",
                                "ก", "ั",     "\u00B7", "ＡＢ",   "\u3164", "㊀"};
  Database database("test", Database::Mode::memory);
  database.script(
      "CREATE VIRTUAL TABLE words USING fts5 (terms, tokenize = 'ascii');"
      "CREATE VIRTUAL TABLE places USING fts5vocab (words, instance);");
  std::mt19937 random(5);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (auto count = random() % 12; count > 0; --count) text += parts[random() % parts.size()];
    database.run("DELETE FROM words");
    database.run("INSERT INTO words VALUES (?)", terms_of(text));
    std::vector<std::string> indexed;
    for (Rows rows = database.query("SELECT term FROM places ORDER BY offset"); rows.next();) {
      indexed.push_back(rows.string(0));
    }
    CAPTURE(text);
    REQUIRE(indexed == words_of(text));
  }
}

}  // namespace
}  // namespace verbatim
