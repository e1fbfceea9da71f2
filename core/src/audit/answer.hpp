// Finds the quotes in an answer, which is plain text or Markdown.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/slice.hpp"

namespace verbatim {

struct AnswerQuote {
  Slice slice;       // Of the answer.
  std::string text;  // Without the marks that make it a quote. It is not blank.
};

// Without their ends, which are LF, CRLF or CR.
std::vector<Slice> lines_of(std::string_view answer);

// Both give them in order, and without overlap.
std::vector<AnswerQuote> quotes_in(std::string_view answer);
std::vector<AnswerQuote> lines_in(std::string_view answer);

}  // namespace verbatim
