// The parts that links and their definitions are made of. Each scanner takes the offset where its
// part would start, and stops at a byte that would start another, which keeps parsing linear.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "markdown/node.hpp"

namespace verbatim::markdown {

struct Part {
  Span inner;       // Without its brackets or quotes.
  std::size_t end;  // After them.
};

bool is_too_long_for_label(std::string_view label);

// "[label]". It may be empty or blank, though no definition has such a label.
std::optional<Part> scan_label(std::string_view text, std::size_t at);

// "[^label]"
std::optional<Part> scan_footnote_label(std::string_view text, std::size_t at);

// "destination", which may be empty, or "<destination>".
std::optional<Part> scan_destination(std::string_view text, std::size_t at);

// A title in double quotes, single quotes or parentheses.
std::optional<Part> scan_title(std::string_view text, std::size_t at);

struct LinkTail {
  Span destination;
  std::optional<Span> title;
  std::size_t end;
};

// The "(destination 'title')" of an inline link.
std::optional<LinkTail> scan_inline_tail(std::string_view text, std::size_t at);

// The ": destination 'title'" of a definition, which must end its line.
std::optional<LinkTail> scan_definition_tail(std::string_view text, std::size_t at);

}  // namespace verbatim::markdown
