// Who wrote a page and when, as its JSON-LD says. The script is read as data, and never run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "markup/span.hpp"

namespace verbatim::webpage {

struct Fact {
  std::string_view name;  // "author", "published" or "modified".
  std::string value;
  markup::Span span;  // From its key to the end of its value.
};

// The facts of the things that the script at `json` is about, and not of their comments or
// reviews. Of JSON that is malformed, it gives what can be made out.
std::vector<Fact> read_linked_data(std::string_view html, markup::Span json);

}  // namespace verbatim::webpage
