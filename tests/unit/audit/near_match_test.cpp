// Quotes that are nearly right: how they are found, how they differ, and what was cut from them.
#include <algorithm>
#include <array>
#include <numeric>

#include "answer/answer_parts.hpp"
#include "audit/clipping.hpp"
#include "document/reading.hpp"
#include "quote/approximate_matcher.hpp"
#include "quote/searchable_text.hpp"
#include "small_source.hpp"
#include "support/random.hpp"
#include "written_differences.hpp"

namespace verbatim::test {
namespace {

// By the textbook's table: the fewest edits that turn a quote into some stretch of a text.
std::size_t fewest_edits(std::string_view quote, std::string_view text) {
  std::vector<std::size_t> column(quote.size() + 1);
  std::iota(column.begin(), column.end(), 0);
  std::size_t fewest = column.back();
  for (const char letter : text) {
    std::size_t diagonal = 0;
    for (std::size_t at = 1; at < column.size(); ++at) {
      const std::size_t replaced = diagonal + (quote[at - 1] == letter ? 0 : 1);
      diagonal = column[at];
      column[at] = std::min({replaced, column[at] + 1, column[at - 1] + 1});
    }
    fewest = std::min(fewest, column.back());
  }
  return fewest;
}

TEST_CASE("the best near match has the fewest edits, and each match has those that it reports") {
  constexpr auto letters = std::to_array<std::string_view>({"a", "b", "c", " "});
  constexpr std::size_t allowed = 3;
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const std::string quote = "ab" + random.join(letters, 8) + "ca";
    const std::string text = random.join(letters, 60);
    INFO(quote, " in ", text);
    ApproximateMatcher matcher(quote, allowed);
    std::size_t best = allowed + 1;
    for (const auto& [slice, errors] : matcher.find_in(text, ApproximateMatcher::Take::all)) {
      CHECK(matcher.errors_in(slice.of(text)) == errors);
      best = std::min<std::size_t>(best, errors);
    }
    CHECK(best == std::min(fewest_edits(quote, text), allowed + 1));
  }
}

std::string differences_of(std::string_view quoted, std::string_view actual) {
  return written(differences_between(quoted, actual));
}

TEST_CASE("a difference is of whole words, and says whether it is a number or a negation") {
  outcomes_of(differences_of)
      .are({
          {"THE “quay” is deep", "The 'quay' is deep", ""},
          {"pay in 31 days", "pay in 30 days", "number: 31 for 30"},
          {"it rises thrice a day", "it rises twice a day", "number: thrice for twice"},
          {"it costs $5", "it costs $5 million", "number: 5 for 5 million"},
          {"give 5 g now", "give 5 mg now", "number: g for mg"},
          {"it is safe", "it is not safe", "negation: - for not"},
          {"it is likely", "it is unlikely", "negation: likely for unlikely"},
          {"a red boat left at 5", "a blue boat left at 6", "word: red for blue|number: 5 for 6"},
          {"stop, then go", "stop; then go", "word: , for ;"},
          {"stop, then go", "stop; then turn", "word: go for turn"},
          {"the quay ... is old", "the quay by the inn is new", "word: old for new"},
          {"it is ... safe", "it is not at all safe", "negation: ... for not at all"},
      });
}

// What the first quote of an answer has cut from the source.
std::string clipped(std::string_view source, std::string_view answer) {
  Document document = open_text(source);
  Reading& reading = reading_of(document);
  SearchableText text(reading, needs_for_clipping);
  const AnswerQuote quote = AnswerParts(answer, {}).quotes.at(0);
  const std::vector<Occurrence> found =
      text.loose().find(read_loosely(quote.text, Dots::are_ellipses), {.hidden_negations = true});
  const std::optional<Difference> cut =
      what_is_clipped(reading.render(needs_for_clipping), found.at(0), quote);
  return cut ? written({&*cut, 1}) : "";
}

TEST_CASE("a quote is clipped if it drops the negation of its clause, or of its list") {
  constexpr std::string_view answer = R"(The sign says "safe for children".)";
  outcomes_of(clipped).are({
      {"The slip is not safe for children.", answer, "negation: - for not"},
      {"The slip isn't, as a rule, safe for children.", answer, "negation: - for isn't"},
      {"The slip isn´t safe for children.", answer, "negation: - for isn´t"},
      {"The slip isn`t:\n- safe for children", answer, "negation: - for isn`t"},
      {"It is a myth that it is safe for children.", answer, "negation: - for myth that"},
      {"The slip is not:\n- dry\n- safe for children", answer, "negation: - for not"},
      {"The slip is not new, but it is safe for children.", answer, ""},
      {"The slip is not only safe for children.", answer, ""},
      {"It is not new. It is safe for children.", answer, ""},
  });
}

TEST_CASE("a quote is clipped if it drops an exception or a condition of its sentence") {
  constexpr std::string_view answer = R"(It says "dogs are allowed on board".)";
  outcomes_of(clipped).are({
      {"Dogs are allowed on board unless it is full.", answer,
       "condition: - for unless it is full"},
      {"Dogs are allowed on board, except at night.", answer, "condition: - for except at night"},
      {"If it is calm, dogs are allowed on board.", answer, "condition: - for If it is calm"},
      {"Dogs are allowed on board even if it is full.", answer, ""},
      {"Dogs are allowed on board; cats only if they are caged.", answer, ""},
  });
}

TEST_CASE("a quote is not clipped if the answer supplies what it drops") {
  outcomes_of(clipped).are({
      {"The slip is not safe for children.", R"(It is not "safe for children".)", ""},
      {"Dogs are allowed on board unless it is full.",
       R"(Unless it is full, "dogs are allowed on board".)", ""},
      {"The slip is not safe for children.", R"(I am not sure, but it is "safe for children".)",
       "negation: - for not"},
  });
}

TEST_CASE("an ellipsis may not put a figure with the words of another") {
  constexpr std::string_view rates = "The rate is 5% for members and 9% for guests.";
  outcomes_of(clipped).are({
      {rates, R"("The rate is 5% ... for guests")", "number: ... for for members and 9%"},
      {rates, R"("The rate is 5% for ... guests")", "number: ... for members and 9% for"},
      {"Members pay a fee of $5 and guests a fee of $9.", R"("Members pay a fee ... of $9")",
       "number: ... for of $5 and guests a fee"},
      {rates, R"("The rate is 5% ... and 9% for guests")", ""},
  });
}

}  // namespace
}  // namespace verbatim::test
