// Resolves the input, a saved citation, in a fixed document.
#include <stdexcept>
#include <verbatim/cite.hpp>

#include "support/invariants.hpp"
#include "text/text_builder.hpp"

namespace {

using namespace verbatim;

// The seeds cite this page, and name it by its hash.
constexpr const char* page =
    "<!doctype html><h1>Tides</h1><p>Kelp absorbs CO<sub>2</sub>. The caf&eacute; floods\u2026"
    "<pre>  ebb\n  ebb</pre><p>Kelp absorbs CO<sub>2</sub>. Stra\u00dfe \U0001F1EB\U0001F1F7";

void require(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(claim);
}

const Value& selector(const Record& citation, std::string_view type) {
  const Value* target = citation.find("target");
  for (const Value& one : (target != nullptr ? target->record() : citation)["selector"].list()) {
    const Value* own = one.record().find("type");
    if (own != nullptr && *own == type) return one;
  }
  throw std::logic_error("a selector is missing");
}

void check_is_true(Document& document, const Record& answer) {
  const OffsetUnit unit = offset_unit_named(answer["offsetUnit"].string());
  const Range range = selector(answer, "TextPositionSelector").range();
  const Record cited = cite(document, range, {.offset_unit = unit}).value();
  require(document.span_of(range, unit) == selector(answer, "DataPositionSelector").span(),
          "the bytes are those of the position");
  // `cite` widens a range to whole graphemes.
  if (selector(cited, "TextPositionSelector").range() != range) return;
  require(selector(cited, "TextQuoteSelector")["exact"] ==
              selector(answer, "TextQuoteSelector")["exact"],
          "the quote is the text at the position");
}

void check_was_true(Document& document, const Record& citation, const Record& answer) {
  const auto words = [](const Record& record) {
    return canonical_form(selector(record, "TextQuoteSelector")["exact"].string());
  };
  const auto agree = [&](std::string_view type) {
    return selector(citation, type).range() == selector(answer, type).range();
  };
  require(answer["target"]["source"] == document.source().id(), "it names this document");
  require(words(citation) == words(answer), "a verified quote is unchanged");
  require(agree("DataPositionSelector"), "verified bytes are unchanged");
  const Value* hash = citation.find("textHash");
  const bool is_renewed =
      hash != nullptr && !hash->is_null() && *hash != "" && *hash != answer["textHash"];
  require(is_renewed || agree("TextPositionSelector"), "a verified position is unchanged");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static Document document = test::built_engine().open(Source::from_bytes(page, "a.html"));
  static Resolver resolver(document);
  Value citation;
  Record answer;
  try {
    citation = parse_json({data, size});
    if (!std::holds_alternative<Record>(citation.variant())) return 0;
    answer = resolver.resolve(citation.record());
  } catch (const Error& error) {
    require(error.code() == "bad-json" || error.code() == "bad-citation", error.what());
    return 0;
  }
  if (answer["status"] == "lost") return 0;
  check_is_true(document, answer);
  if (answer["status"] == "verified") check_was_true(document, citation.record(), answer);
  return 0;
}
