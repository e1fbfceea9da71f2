// What must hold of every answer, whatever the input. Property tests and fuzzers share these. Each
// function throws std::logic_error, saying what does not hold.
#pragma once

#include <functional>
#include <string_view>
#include <verbatim/engine.hpp>

#include "text/canonical_text.hpp"

namespace verbatim::test {

// The plugins that were built with the tests.
const Engine& built_engine();

// The text is NFC, and has none of what normalization removes. Its map covers all but white
// space, and is true to the `content` in which each extent lies.
void check_text(const CanonicalText& text, const std::function<std::string_view(Extent)>& content);

// That, and: every selector answers or declines alike, within the contract; the nodes of an HTML or
// XML tree tile the source; and the map is true to the parts that a user gets.
void check_document(Document& document);

}  // namespace verbatim::test
