#include "pdf/document.hpp"

#include <algorithm>
#include <map>

namespace verbatim::pdf {

float Document::body_size() const {
  std::map<float, std::size_t> letters;
  for (const Page& page : pages) {
    for (const Line& line : page.lines) letters[line.style.size] += page.text_of(line).size();
  }
  using Count = decltype(letters)::value_type;
  return letters.empty() ? 0 : std::ranges::max_element(letters, {}, &Count::second)->first;
}

}  // namespace verbatim::pdf
