#include "quote/sentence.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <string>

#include "text/boundaries.hpp"

namespace verbatim {

Slice sentences_around(std::string_view text, Slice slice) {
  constexpr std::uint64_t reach = 2000;
  const Slice window{skip_backward(text, slice.start, reach), skip_forward(text, slice.end, reach)};
  // Unicode ends a sentence with every line. A line that goes on in lower case was only wrapped.
  std::string unwrapped(window.of(text));
  for (std::size_t at = 1; at + 1 < unwrapped.size(); ++at) {
    const bool goes_on = unwrapped[at + 1] >= 'a' && unwrapped[at + 1] <= 'z';
    if (unwrapped[at] == '\n' && unwrapped[at - 1] != '\n' && goes_on) unwrapped[at] = ' ';
  }
  // A footnote's marker stays with the sentence before it, as closing brackets do.
  static const RE2 marker(R"((\[\w{1,4}\]))");
  re2::StringPiece rest(unwrapped);
  for (re2::StringPiece mark; RE2::FindAndConsume(&rest, marker, &mark);) {
    std::fill_n(unwrapped.begin() + (mark.data() - unwrapped.data()), mark.size(), ')');
  }
  const Slice found = Boundaries(Boundaries::Of::sentences, unwrapped)
                          .widened({slice.start - window.start, slice.end - window.start});
  const Slice words = trimmed(text, {window.start + found.start, window.start + found.end});
  return {std::min(words.start, slice.start), std::max(words.end, slice.end)};
}

}  // namespace verbatim
