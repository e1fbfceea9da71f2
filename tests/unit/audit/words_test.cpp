// What is set aside when two texts are compared, and where words and sentences end.
#include <array>

#include "quote/negations.hpp"
#include "quote/normalized_text.hpp"
#include "quote/sentence.hpp"
#include "quote/substrings.hpp"
#include "quote/word_edges.hpp"
#include "support/cases.hpp"
#include "support/random.hpp"

namespace verbatim::test {
namespace {

// The first level at which two texts are the same.
std::string level_of_sameness(std::string_view one, std::string_view other) {
  for (const MatchLevel level : {MatchLevel::exact, MatchLevel::folded, MatchLevel::loose}) {
    if (normalized(one, level) == normalized(other, level)) return std::string(name_of(level));
  }
  return "different";
}

TEST_CASE("each level sets more aside, but none an accent, an exponent or the case of a unit") {
  outcomes_of(level_of_sameness)
      .are({
          {" low \t water\n", "low\u00A0water", "exact"},
          {"cafe\u0301", "café", "exact"},
          {"LOW Water", "low water", "folded"},
          {"STRASSE", "Straße", "folded"},
          {"“it’s” 3–5…", "\"it's\" 3-5...", "folded"},
          {"5 Boats", "5 boats", "folded"},
          {"the 'quay'", "the \"quay\"", "loose"},
          {"2³² of CO₂", "2^32 of CO2", "loose"},
          {"low\u200Bwater", "lowwater", "loose"},
          {"résumé", "resume", "different"},
          {"10²", "102", "different"},
          {"10₂", "102", "different"},
          {"5 mW", "5 MW", "different"},
          {"8 Mb/s", "8 MB/s", "different"},
          {"6' wide", "6\" wide", "different"},
      });
}

TEST_CASE("each word of a folded text leads back to the words that it was made of") {
  constexpr auto pieces = std::to_array<std::string_view>(
      {"Kelp", "ß", "İ", "é", "…", "—", "“", "海", " ", "\n\n", "\t", "7 ", "x"});
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const std::string before = random.join(pieces, 6) + "; ";
    const std::string text = before + "Straße…" + "; " + random.join(pieces, 6);
    const NormalizedText folded(text, MatchLevel::folded);
    const std::size_t start = folded.text().find("strasse...");
    const Slice own{start, start + std::string_view("strasse...").size()};
    INFO(text);
    CHECK(folded.to_canonical(own).of(text) == "Straße…");
    CHECK(folded.from_canonical(folded.to_canonical(own)).of(folded.text()) == "strasse...");
  }
}

// A piece of a text, with the rest of the words and numbers that it cuts.
std::string made_whole(std::string_view piece, std::string_view text) {
  const std::size_t start = text.find(piece);
  return std::string(with_whole_words(text, {start, start + piece.size()}).of(text));
}

TEST_CASE("a piece of a word or a number is not whole") {
  outcomes_of(made_whole)
      .are({
          {"likely", "it is unlikely now", "unlikely"},
          {"toxic", "a non-toxic paint", "non-toxic"},
          {"can", "we can't go", "can't"},
          {"can", "we can´t go", "can´t"},
          {"path", "see os.path here", "os.path"},
          {"C", "in C++ code", "C++"},
          {"5 mg", "give 15 mg now", "15 mg"},
          {"5 mg", "give 0.5 mg now", "0.5 mg"},
          {"5 mg", "give .5 mg now", ".5 mg"},
          {"5 mg", "give 2–5 mg now", "2–5 mg"},
          {"5 mg", "give <5 mg now", "<5 mg"},
          {"5 mg", "give 5 mg/kg now", "5 mg/kg"},
          {"20", "at -20 degrees", "-20"},
          {"$20", "by -$20 each", "-$20"},
          {"500", "of 1 500 boats", "1 500"},
          {"1", "of 1,500 boats", "1,500"},
          {"1", "cut 1 1/2 inches", "1 1/2"},
          {"10", "has 10^6 cells", "10^6"},
          {"5", "up 5% now", "5%"},
          {"5", "up 5 percent now", "5 percent"},
          {"$5", "for $5 million each", "$5 million"},
          {"$5", "for $5\nmillion each", "$5\nmillion"},
          {"三", "共三百人", "三百"},
      });
}

TEST_CASE("a word is whole before punctuation, and a script without spaces may be cut anywhere") {
  outcomes_of(made_whole)
      .are({
          {"quay", "(the quay).", "quay"},
          {"quay", "the quay—and more", "quay"},
          {"in", "in/out", "in"},
          {"2024", "in 2024, 500 boats", "2024"},
          {"500", "in 2024 500 boats", "500"},
          {"500", "Ferries\t1\t500", "500"},
          {"$5", "for $5\n\nMillion Bay", "$5"},
          {"港", "这个港口很深", "港"},
      });
}

std::string negations_counted(std::string_view text) {
  return std::to_string(count_negations(text));
}

TEST_CASE("a negation is a whole word in any of the known languages") {
  outcomes_of(negations_counted)
      .are({
          {"a knot, a note and nothingness", "0"},
          {"call do_not_track", "0"},
          {"It is NOT safe, and never was", "2"},
          {"it isn't, it won’t and it cannot", "3"},
          {"isn´t, isn`t, isn‘t, isnʼt", "4"},
          {"keine Hunde", "1"},
          {"il n'est pas", "2"},
          {"это не так", "1"},
          {"港口不开放", "1"},
      });
}

std::string sentences_of(std::string_view text) {
  std::string list;
  for (const Slice sentence : sentences_in(text, {0, text.size()})) add_to(list, sentence.of(text));
  return list;
}

TEST_CASE("a sentence ends neither at an abbreviation nor where its line was wrapped") {
  outcomes_of(sentences_of)
      .are({
          {"It ebbs. Does it flow? Yes!", "It ebbs.|Does it flow?|Yes!"},
          {"Ask Dr. Reed or J. Marsh. They know.", "Ask Dr. Reed or J. Marsh.|They know."},
          {"See No. 5 on p. 12. It is short.", "See No. 5 on p. 12.|It is short."},
          {"Take plan B. The rest fail.", "Take plan B.|The rest fail."},
          {"Am 3. Mai war es so.", "Am 3. Mai war es so."},
          {"It shut in 2023. May was wet.", "It shut in 2023.|May was wet."},
          {"It ebbs.[1] It flows.", "It ebbs.[1]|It flows."},
          {"The quay is\nnot safe.", "The quay is\nnot safe."},
          {"Fees\nThe quay is free.", "Fees|The quay is free."},
          {"Ann\t5\nbob\t6", "Ann\t5|bob\t6"},
      });
}

TEST_CASE("every occurrence of a string is found, also those that overlap") {
  constexpr auto letters = std::to_array<std::string_view>({"a", "a", "ab", "b"});
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const std::string needle = random.join(letters, 4) + 'a';
    const std::string text = random.join(letters, 40);
    std::vector<Slice> expected;
    for (std::size_t at = text.find(needle); at != text.npos; at = text.find(needle, at + 1)) {
      expected.push_back({at, at + needle.size()});
    }
    INFO(needle, " in ", text);
    CHECK(occurrences_of(needle, text) == expected);
  }
}

}  // namespace
}  // namespace verbatim::test
