// What an audit says of one quote.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/record.hpp>

#include "audit/answer.hpp"
#include "citation/citation.hpp"
#include "quote/differences.hpp"

namespace verbatim {

enum class Verdict { quoted, altered, not_found };

std::string_view name_of(Verdict verdict);

// A passage of a source that has a quote's words, or nearly.
struct SourceMatch {
  Citation citation;
  std::string sentence;  // All of the one that it lies in.
  std::vector<Difference> differences = {};
};

struct QuoteVerdict {
  AnswerQuote quote;
  std::size_t line = 0;  // These two are of the answer.
  Range range;
  Verdict verdict = Verdict::not_found;
  // If it is quoted, where; the closest first. If it is altered, the one nearest passage.
  std::vector<SourceMatch> matches;
};

Record record_of(const QuoteVerdict& verdict);

}  // namespace verbatim
