// The rules that judge a claim. Each case has the source, the claim and the judgement.
#include "claim/judge.hpp"

#include "claim/source_statements.hpp"
#include "claim/statement_reader.hpp"
#include "document/reading.hpp"
#include "small_source.hpp"
#include "written_differences.hpp"

namespace verbatim::test {
namespace {

// "matched", "undecided", or what is altered. All of the source is evidence.
std::string judged_by(Document document, std::string_view words) {
  SourceStatements source(reading_of(document).render(SourceStatements::needs), "en");
  std::vector<Statement> statements(source.size());
  std::vector<const Statement*> evidence(source.size());
  for (std::size_t index = 0; index < source.size(); ++index) {
    statements[index] = source.statement_at(index);
    evidence[index] = &statements[index];
  }
  const Statement claim = statement_of(words);
  const std::vector<FigureStatus> figures(claim.figures.size(), FigureStatus::found);
  const Judgement judgement = rule_judge().judge(claim, figures, evidence);
  if (judgement.kind == Judgement::Kind::altered) return written(judgement.differences);
  return judgement.kind == Judgement::Kind::matched ? "matched" : "undecided";
}

std::string judged(std::string_view source, std::string_view claim) {
  return judged_by(open_text(source), claim);
}

std::string judged_by_table(std::string_view csv, std::string_view claim) {
  return judged_by(open_text(csv, "csv"), claim);
}

TEST_CASE("a claim matches a sentence of which it leaves out only what keeps the sense") {
  outcomes_of(judged).are({
      {"The new quay, which is deep, opened in 2024.", "The quay opened in 2024.", "matched"},
      {"Payment for the berth is due in May.", "Payment is due in May.", "matched"},
      {"The quay cost $5 and opened in May.", "The quay opened in May.", "matched"},
      {"The fee is 1,250.50 euros.", "The fee is €1250.5.", "matched"},
      {"The quay opened on 2024-05-03.", "The quay opened on 3 May 2024.", "matched"},
      {"Dogs aren't allowed on board.", "Dogs are not allowed on board.", "matched"},
      {"Pilots board the ferries.", "A pilot boards the ferry.", "matched"},
  });
}

TEST_CASE("the same words in another order, or of another subject, are no match") {
  outcomes_of(judged).are({
      {"The pilot pays the owner.", "The owner pays the pilot.", "undecided"},
      {"The pilot pays the owner and the tenant pays the fee.", "The pilot pays the fee.",
       "undecided"},
      {"The agent of the owner pays the fee.", "The owner pays the fee.", "undecided"},
      {"The harbour master is on holiday.", "The harbour is on holiday.", "undecided"},
      {"The pilot was charged a fee.", "The pilot charged a fee.", "undecided"},
      {"The ferry sails to Dover.", "The ferry sails from Dover.", "undecided"},
      {"The ferry is late. It sails at night.", "The ferry sails at night.", "undecided"},
  });
}

TEST_CASE("what a source only supposes, asks or limits does not match a plain claim") {
  constexpr std::string_view claim = "The ferry sails at night.";
  outcomes_of(judged).are({
      {"The ferry may sail at night.", claim, "undecided"},
      {"The ferry sails at night if it is calm.", claim, "undecided"},
      {"The ferry sails at night, but not in winter.", claim, "undecided"},
      {"The owner denied that the ferry sails at night.", claim, "undecided"},
      {"Some ferries sail at night.", claim, "undecided"},
      {"The ferry sails at night?", claim, "undecided"},
      {"These are myths:\nThe ferry sails at night.", claim, "undecided"},
      {"Entry to the museum is free for children.", "Entry to the museum is free.", "undecided"},
  });
}

TEST_CASE("another tense, or what a phrase denies, is no match") {
  outcomes_of(judged).are({
      {"The mooring fee is $50.", "The mooring fee was $50.", "undecided"},
      {"The night ferries were full.", "The night ferries are full.", "undecided"},
      {"The quay had 40 berths.", "The quay has 40 berths.", "undecided"},
      {"The harbour charged a mooring fee.", "The harbour charges a mooring fee.", "undecided"},
      {"The quay has been closed for repairs.", "The quay was closed for repairs.", "matched"},
      {"The quay was closed for repairs.", "The quay was closed for repairs.", "matched"},
      {"It is far from true that the quay is open.", "The quay is open.", "undecided"},
      {"It is a lie that the quay is open.", "The quay is open.", "undecided"},
      {"The quay is far from safe.", "The quay is safe.", "undecided"},
      {"The quay is anything but safe.", "The quay is safe.", "undecided"},
  });
}

TEST_CASE("one of several alternatives is no match") {
  outcomes_of(judged).are({
      {"The pilot or the owner pays the fee.", "The owner pays the fee.", "undecided"},
      {"The pilot, or the owner, pays the fee.", "The pilot pays the fee.", "undecided"},
      {"The owner pays the fee or leaves.", "The owner pays the fee.", "undecided"},
      {"The ferry sails in May, June or July.", "The ferry sails in May.", "undecided"},
      {"The pilot or owner pays the fee.", "The pilot or owner pays the fee.", "matched"},
      {"By day or night, the owner pays the fee.", "The owner pays the fee.", "matched"},
      {"The owner pays the fee, and stays or goes.", "The owner pays the fee.", "matched"},
  });
}

TEST_CASE("a figure without the rest of its range, its bound or its rate is no match") {
  constexpr std::string_view claim = "The mooring fee is $50.";
  outcomes_of(judged).are({
      {"The mooring fee is $50 to $90.", claim, "undecided"},
      {"The mooring fee is $50–$90.", claim, "undecided"},
      {"The mooring fee is $50 or more.", claim, "undecided"},
      {"The mooring fee is $50 at most.", claim, "undecided"},
      {"The mooring fee is $50 less than that.", claim, "undecided"},
      {"The mooring fee is $50 per metre.", claim, "undecided"},
      {"Each day 12–15 boats leave the bay.", "15 boats leave the bay.", "undecided"},
      {"The mooring fee rose 5% to $50.", "The mooring fee rose 5%.", "matched"},
  });
}

TEST_CASE("half of a compound, or a verb without the one that governs it, is no match") {
  outcomes_of(judged).are({
      {"The shop sells alcohol-free beer.", "The shop sells alcohol.", "undecided"},
      {"The berth is a smoke-free area.", "The berth is a smoke area.", "undecided"},
      {"The berth is an anti-fraud office.", "The berth is a fraud office.", "undecided"},
      {"Anti-war groups hold the quay.", "War groups hold the quay.", "undecided"},
      {"The ferry has stopped sailing at night.", "The ferry is sailing at night.", "undecided"},
      {"The night ferry line quit sailing in winter.", "The night ferry line sails in winter.",
       "undecided"},
      {"The berth is a well-lit area.", "The berth is a well lit area.", "matched"},
      {"The ferry leaves the quay, a so-called pier.", "The ferry leaves the quay.", "matched"},
      {"The ferry is slowly sailing home.", "The ferry is sailing home.", "matched"},
  });
}

TEST_CASE("a claim that turns a sentence or a setting around is altered") {
  outcomes_of(judged).are({
      {"Dogs are not allowed on board.", "Dogs are allowed on board.", "negation: - for not"},
      {"Dogs are allowed on board.", "Dogs are never allowed on board.", "negation: never for -"},
      {"DOGS AREN'T ALLOWED ON BOARD.", "Dogs are allowed on board.", "negation: - for AREN'T"},
      {"Dogs can´t stay on board.", "Dogs can stay on board.", "negation: - for can´t"},
      {"Traffic rose to 1,500 calls.", "Traffic fell to 1,500 calls.", "word: fell for rose"},
      {"The harbour water is unsafe.", "The harbour water is safe.", "word: safe for unsafe"},
      {"Parking: no", "It has free parking.", "negation: - for no"},
      {"Parking: yes", "It has no parking.", "negation: no for yes"},
      {"Garage: no", "It has a garage door.", "undecided"},
  });
}

TEST_CASE("a claim with another figure for the same thing is altered") {
  constexpr std::string_view halves = "Ferries earned $52 and cargo earned $71.";
  outcomes_of(judged).are({
      {"Payment is due in 30 days.", "Payment is due in 31 days.", "number: 31 for 30"},
      {halves, "Cargo earned $71.", "matched"},
      {halves, "Ferries earned $71.", "number: $71 for $52"},
      {halves, "Cargo earned $52.", "number: $52 for $71"},
      {"Payment is due in 30 days.", "The voyage takes 31 days.", "undecided"},
  });
}

TEST_CASE("a row matches by its cells and their headers, and no other row or column does") {
  constexpr std::string_view fees = "Boat,Mooring,Fuel\nFerry,$410,$125\nYacht,$730,$260\n";
  outcomes_of(judged_by_table)
      .are({
          {fees, "Ferry mooring is $410.", "matched"},
          {fees, "Yacht: $260 for fuel", "matched"},
          {fees, "Ferry mooring is $730.", "number: $730 for $410"},
          {fees, "Ferry mooring is $125.", "number: $125 for $410"},
          {fees, "Ferry insurance is $410.", "undecided"},
          {"Boat,Pets\nFerry,No\nYacht,Yes\n", "The ferry takes pets.", "negation: - for No"},
      });
}

}  // namespace
}  // namespace verbatim::test
