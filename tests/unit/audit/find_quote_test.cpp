// Whether a quote is in a text. Each case has the text, the quote, and what is found.
#include "quote/find_quote.hpp"

#include "audit/quote_conventions.hpp"
#include "document/reading.hpp"
#include "small_source.hpp"
#include "support/cases.hpp"

namespace verbatim::test {
namespace {

// Such as "folded: Low water|low water". Empty if there is none.
std::string described(const QuoteMatches& matches, std::string_view text) {
  std::string list;
  for (const Occurrence& one : matches.occurrences) add_to(list, one.slice.of(text));
  return list.empty() ? "" : std::string(name_of(matches.level)) + ": " + list;
}

std::string found_in(Document document, std::string_view quote, const CiteOptions& options = {}) {
  SearchableText text(reading_of(document));
  return described(find_quote(text, quote, options), text.text());
}

std::string found(std::string_view text, std::string_view quote) {
  return found_in(open_text(text), quote);
}

TEST_CASE("a quote has its occurrences at the first level that has any") {
  outcomes_of(found).are({
      {"Low water, low\nwater.", "low water", "exact: low\nwater"},
      {"Low water, low water.", "LOW WATER", "folded: Low water|low water"},
      {"ha ha ha", "ha ha", "exact: ha ha|ha ha"},
      {"Unlikely, or Likely?", "likely", "folded: Likely"},
      {"Give 15 mg.", "Give 75 mg", ""},
      {"It costs $5 million.", "It costs $5", ""},
  });
}

TEST_CASE("partial words lift the edge rule, but never split a character") {
  const auto partly = [](std::string_view text, std::string_view quote) {
    return found_in(open_text(text), quote, {.partial_words = true});
  };
  outcomes_of(partly).are({
      {"It is unlikely.", "likely", "exact: likely"},
      {"Die Straße", "stras", ""},
      {"The x\u0301 axis", "The x", ""},
  });
}

TEST_CASE("Markdown in a quote is ignored, unless it would change a figure or the sense") {
  outcomes_of(found).are({
      {"The tide is low.", "The **tide** is _low_", "loose: The tide is low"},
      {"Run the pump now.", "- Run `the pump` [now](x.html)", "loose: Run the pump now"},
      {"The tide is low.", "> The tide\n> is low", "loose: The tide is low"},
      {"Take 25 boats.", "Take 2*5* boats", ""},
      {"The tide is low.", "The tide is ~~low~~", ""},
      {"Use max size.", "Use max_size", ""},
      {"5 boats came.", ">5 boats came", ""},
      {"Ferry\t12", "| Ferry | 12 |", "loose: Ferry\t12"},
      {"Ferry 12", "Ferry | 12", ""},
  });
}

TEST_CASE("the way in which a quote is written down does not count") {
  outcomes_of(found).are({
      {"It ebbs, then flows.", "“It ebbs.”", "loose: It ebbs"},
      {"Normally it ebbs.", "[n]ormally it ebbs", "loose: Normally it ebbs"},
      {"The quay—a new one—is deep.", "quay -- a new one - is", "loose: quay—a new one—is"},
      {"It fell to -5 today.", "fell to - 5 today", ""},
      {"港口今天\n开放。", "今天开放", "loose: 今天\n开放"},
      {"The black\nbird sang.", "The blackbird sang", ""},
  });
}

TEST_CASE("a speech is joined across the words that say who speaks") {
  outcomes_of(found).are({
      {R"("It is shut," she said, "until noon.")", "It is shut until noon",
       R"(loose: It is shut," she said, "until noon)"},
      {R"("It is shut," she never said, "until noon.")", "It is shut until noon", ""},
      {"\"It is shut,\" she said.\n\n\"Until noon.\"", "It is shut until noon", ""},
  });
}

std::string omitted_from(std::string_view source, std::string_view quote) {
  Document document = open_text(source);
  SearchableText text(reading_of(document));
  const std::vector<Occurrence> all = find_quote(text, quote, {}).occurrences;
  if (all.empty()) return "not found";
  std::string list;
  for (const Slice slice : all.front().omitted) add_to(list, slice.of(text.text()));
  return list;
}

TEST_CASE("an ellipsis stands for the words up to the nearest copy of what follows it") {
  outcomes_of(omitted_from)
      .are({
          {"Kelp grows fast in cold water.", "Kelp grows ... water", "fast in cold"},
          {"Kelp grows fast in cold water.", "Kelp […] fast … water", "grows|in cold"},
          {"Kelp likes cold water and clear water.", "Kelp [...] water", "likes cold"},
          {"Kelp is tall. Kelp likes water.", "Kelp ... water", "likes"},
          {"Kelp grows in water.", "water ... Kelp", "not found"},
          {"It is unsafe at night.", "It is ... safe at night", "not found"},
          {"Kelp " + std::string(1000, 'x') + " grows", "Kelp ... grows", std::string(1000, 'x')},
          {"Kelp " + std::string(1001, 'x') + " grows", "Kelp ... grows", "not found"},
      });
}

TEST_CASE("an ellipsis hides no negation of the clauses that it cuts into") {
  outcomes_of(omitted_from)
      .are({
          {"Mooring is not, as a rule, allowed.", "Mooring is ... allowed", "not found"},
          {"Mooring is not, e.g. here, allowed.", "Mooring is ... allowed", "not found"},
          {"Mooring is not free. Boats are welcome.", "Mooring is ... welcome", "not found"},
          {"It is late. No dogs are allowed.", "It is late. ... dogs are allowed", "not found"},
          {"Never moor at the quay.", "... moor at the quay", "not found"},
          {"Anlegen ist nicht erlaubt.", "Anlegen ist ... erlaubt", "not found"},
          {"It ebbs. No one swims. It flows.", "It ebbs. ... It flows", "No one swims."},
          {"The quay, which is not new, is deep.", "The quay ... is deep", ", which is not new,"},
      });
}

TEST_CASE("an ellipsis may skip cells, but never joins two rows") {
  const auto in_table = [](std::string_view csv, std::string_view quote) {
    return found_in(open_text(csv, "csv"), quote);
  };
  constexpr std::string_view fees = "Boat,Days,Fee\nFerry,2,40\nYacht,3,75\n";
  outcomes_of(in_table).are({
      {fees, "Ferry ... 40", "loose: Ferry\t2\t40"},
      {fees, "Ferry ... 75", ""},
  });
  outcomes_of(found).are({
      {"| Ferry | 40 |\n| Yacht | 75 |", "Ferry ... 75", ""},
      {"Ferry\t40\nYacht\t75", "Ferry ... 75", ""},
  });
}

std::string found_with_conventions(std::string_view source, std::string_view quote) {
  Document document = open_text(source);
  SearchableText text(reading_of(document));
  return described(find_with_conventions(text, quote), text.text());
}

TEST_CASE("an audit lets the quoter add remarks, markers and words that explain") {
  outcomes_of(found_with_conventions)
      .are({
          {"The tyde is low.", "The tyde [sic] is low", "loose: The tyde is low"},
          {"The tide is low.", "The tide is low (emphasis added)", "loose: The tide is low"},
          {"The tide is low.", "The tide [1] is low", "loose: The tide is low"},
          {"Payment is due.", "Payment [for the berth] is due", "loose: Payment is due"},
          {"Then he pays it.", "Then [the tenant] pays it", "loose: Then he pays it"},
          {"It covers storms.", "It cover[ed] storms", "loose: It covers storms"},
      });
}

TEST_CASE("words in brackets may not negate, or change a figure or a name") {
  outcomes_of(found_with_conventions)
      .are({
          {"Payment is due.", "Payment is [not] due", ""},
          {"Payment is not due.", "Payment is [now] due", ""},
          {"Pay within 30 days.", "Pay within [60] days", ""},
          {"It costs $500 a year.", "It costs $500 [million] a year", ""},
          {"Then the tenant pays it.", "Then the [owner] pays it", ""},
          {"Then Reed pays it.", "Then [Marsh] pays it", ""},
          {"Then read items[2] first.", "Then read items[3] first", ""},
      });
}

TEST_CASE("a quote may have as many errors as are allowed, counted in characters") {
  const auto with_two_errors = [](std::string_view text, std::string_view quote) {
    return found_in(open_text(text), quote, {.max_errors = 2});
  };
  outcomes_of(with_two_errors)
      .are({
          {"The harbour is deep.", "The harbor is deep", "fuzzy: The harbour is deep"},
          {"Send a résumé today.", "a resume today", "fuzzy: a résumé today"},
          {"The harbour is deep.", "The hxrbxxr is deep", ""},
          {"It is unlikely to rain.", "likely to rain", "fuzzy: unlikely to rain"},
          {"It is non-toxic paint.", "toxic paint", ""},
      });
}

}  // namespace
}  // namespace verbatim::test
