// How an answer is taken apart into quotes and claims, and which sources it gives for each.
#include "answer/answer_parts.hpp"
#include "support/cases.hpp"

namespace verbatim::test {
namespace {

std::string quotes_of(std::string_view answer) {
  std::string list;
  for (const AnswerQuote& quote : AnswerParts(answer, {}).quotes) add_to(list, quote.text);
  return list;
}

TEST_CASE("a quote is three words, or a figure, between quote marks of any kind") {
  outcomes_of(quotes_of).are({
      {R"(It says "the tide is low" and “the quay is dry”.)", "the tide is low|the quay is dry"},
      {"Da steht „das Wasser fällt“ und «la mer monte».", "das Wasser fällt|la mer monte"},
      {"It says 'the pilot's boat is late' there.", "the pilot's boat is late"},
      {R"(It says “the so-called "new" quay” there.)", R"(the so-called "new" quay)"},
      {R"(The "new quay" costs "$40".)", "$40"},
      {"It says \"the tide is low\n\nand no more.", "the tide is low"},
      {"The pilots' boat and the owners' quay are old.", ""},
      {R"(A 12" pipe feeds the 14" main.)", ""},
  });
}

TEST_CASE("each paragraph of a block quote is a quote, without the line that credits it") {
  outcomes_of(quotes_of).are({
      {"> Low\n> water\n>\n> High water", "Low\nwater|High water"},
      {"> The tide is low.\n> — notice.txt", "The tide is low."},
      {"> [!NOTE]\n> The tide is low.", "The tide is low."},
  });
}

TEST_CASE("code, the name of a file, a marker and the question are no part of any quote") {
  outcomes_of(quotes_of).are({
      {R"(Run `say "the tide is low"` now.)", ""},
      {"```\nsay \"the tide is low\"\n```", ""},
      {R"(See "Harbour dues 2024.pdf" for more.)", ""},
      {R"(See [it](a.html "the new tide table") for more.)", ""},
      {R"(It says "the tide is low [1]" there.)", "the tide is low"},
  });
  const AnswerParts parts(R"(You ask "when is the tide low". It is "low at noon".)",
                          {.question = "When is the tide low?"});
  REQUIRE(parts.quotes.size() == 1);
  CHECK(parts.quotes.front().text == "low at noon");
}

std::string claims_of(std::string_view answer) {
  std::string list;
  for (const AnswerClaim& claim : AnswerParts(answer, {}).claims) {
    add_to(list, claim.slice.of(answer), " / ");
  }
  return list;
}

TEST_CASE("each sentence, item and row that states something is a claim") {
  outcomes_of(claims_of).are({
      {"The tide is low. Dr. Reed is late.", "The tide is low. / Dr. Reed is late."},
      {"Two things:\n- The tide is low\n2. The quay is dry", "The tide is low / The quay is dry"},
      {"| Boat | Fee |\n|---|---|\n| Ferry | 40 |", "| Ferry | 40 |"},
      {"Sure, I can help! The tide is low. Let me know more.", "The tide is low."},
      {"The tide is low.\n\n```\nThe quay is dry.\n```\nSource: a.txt", "The tide is low."},
  });
}

TEST_CASE("a heading, a question, a lead or the frame of a quote is a claim only with a figure") {
  outcomes_of(claims_of).are({
      {"# Harbour dues", ""},
      {"# Dues rose 12%", "Dues rose 12%"},
      {"Is the quay dry?", ""},
      {"Is the fee $40?", "Is the fee $40?"},
      {"The fees are these:", ""},
      {R"(The notice says "the fee is $40".)", ""},
      {R"(In 2024 it said "the tide is low".)", R"(In 2024 it said "the tide is low".)"},
  });
}

// Such as "a.pdf p4-5,b.txt", or "-" for none.
std::string sources_named(const AnswerParts& parts, const std::vector<std::size_t>& indexes) {
  std::string list;
  for (const std::size_t index : indexes) {
    const Attribution& source = parts.attributions[index];
    if (source.written.empty()) continue;
    add_to(list, source.written, ",");
    for (const auto [first, last] : source.pages) {
      list += " p" + std::to_string(first) + (last > first ? '-' + std::to_string(last) : "");
    }
  }
  return list.empty() ? "-" : list;
}

// Those of each quote, and then of each claim.
std::string sources_of(std::string_view answer) {
  const AnswerParts parts(answer, {.sources = {{"7", "given.pdf"}}});
  std::string list;
  for (const AnswerQuote& one : parts.quotes) add_to(list, sources_named(parts, one.attributions));
  for (const AnswerClaim& one : parts.claims) add_to(list, sources_named(parts, one.attributions));
  return list;
}

TEST_CASE("a marker speaks for its sentence, or for the quote before it") {
  outcomes_of(sources_of)
      .are({
          {"The tide is low (a.pdf, p. 4). The quay is dry.", "a.pdf p4|-"},
          {"The tide is low. [a.pdf] The quay is dry.", "a.pdf|-"},
          {"The tide is low (a.pdf, pp. 4-6; b.txt).", "a.pdf p4-6,b.txt"},
          {"According to a.pdf, the tide is low.", "a.pdf"},
          {"The tide is low ([source](a.pdf#page=3)).", "a.pdf p3"},
          {R"("The tide is low" (a.pdf) and "the quay is dry" (b.txt).)", "a.pdf|b.txt"},
          {"The rent is $90 (a.pdf) and the fee is $20 (b.txt).", "a.pdf|b.txt"},
      });
}

TEST_CASE("a number gets its source from those that are given, or else from the answer's list") {
  outcomes_of(sources_of)
      .are({
          {"The tide is low [7].", "given.pdf"},
          {"The tide is low [7, p. 4].", "given.pdf p4"},
          {"The tide is low (Source 7).", "given.pdf"},
          {"The tide is low [7].\n\n[7] own.pdf", "given.pdf"},
          {"The tide is low[^a].\n\n[^a]: a.pdf", "a.pdf"},
          {"The tide is low [2]. The quay is dry.\n\nSources:\n1. a.pdf\n2. b.txt", "b.txt|-"},
          {"The tide is low [1-2].\n\n[1] a.pdf\n[2] b.txt", "a.pdf,b.txt"},
          {"The tide is low [3].", "-"},
          {"Pay within seven (7) days.", "-"},
      });
}

TEST_CASE("a line of sources speaks for what stands before it and has no marker") {
  outcomes_of(sources_of)
      .are({
          {"It ebbs.\n\nIt flows.\nSource: a.pdf\n\nIt rains.", "-|a.pdf|-"},
          {"It ebbs (c.md).\n\nIt flows.\n\nSources:\n- a.pdf\n- b.txt", "c.md|a.pdf,b.txt"},
          {"It ebbs.\n\n> The tide is low.\n> — a.pdf", "a.pdf|-"},
      });
}

TEST_CASE("neither the number of an item nor that of a marker or its page is a figure") {
  const AnswerParts parts("3. The fee is $40 [2] (a.pdf, p. 12).", {});
  REQUIRE(parts.statements.size() == 1);
  REQUIRE(parts.statements.front().figures.size() == 1);
  CHECK(parts.statements.front().figures.front().value == 40);
}

std::string is_named(std::string_view path, std::string_view marker) {
  return is_called({.name = path}, attributions_in(marker).at(0)) ? "yes" : "no";
}

TEST_CASE("a name may leave out folders and have another case, but no other letters") {
  outcomes_of(is_named).are({
      {"docs/2024/Report.pdf", "report.PDF", "yes"},
      {"docs/2024/report.pdf", "see 2024/report.pdf, p. 4", "yes"},
      {"docs/annual report.pdf", "annual report.pdf", "yes"},
      {"https://example.org/tides", "http://www.example.org/tides/#top", "yes"},
      {"docs/2024/report.pdf", "2023/report.pdf", "no"},
      {"docs/report.pdf", "old-report.pdf", "no"},
      {"docs/report.pdf", "annual report.pdf", "no"},
      {"docs/old-report.pdf", "report.pdf", "no"},
  });
}

}  // namespace
}  // namespace verbatim::test
