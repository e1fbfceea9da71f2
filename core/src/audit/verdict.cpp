#include "audit/verdict.hpp"

#include <array>
#include <utility>

namespace verbatim {

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 3> names{"quoted", "altered", "not-found"};
  return names.at(static_cast<std::size_t>(verdict));
}

Record record_of(const QuoteVerdict& verdict) {
  Record record{{"quote", verdict.quote.text},
                {"line", verdict.line},
                {"range", verdict.range},
                {"verdict", name_of(verdict.verdict)}};
  if (verdict.verdict == Verdict::quoted) {
    List citations;
    for (const SourceMatch& match : verdict.matches) {
      citations.emplace_back(record_of(match.citation));
    }
    record.add("sentence", verdict.matches.front().sentence);
    record.add("citations", std::move(citations));
  } else if (verdict.verdict == Verdict::altered) {
    const SourceMatch& nearest = verdict.matches.front();
    record.add("differences", records_of(nearest.differences));
    record.add("sentence", nearest.sentence);
    record.add("nearest", record_of(nearest.citation));
  }
  return record;
}

}  // namespace verbatim
