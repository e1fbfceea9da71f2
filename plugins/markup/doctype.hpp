#pragma once

#include <optional>
#include <string_view>

#include "markup/span.hpp"

namespace verbatim::markup {

struct Doctype {
  std::optional<std::string_view> name;  // As written.
  std::optional<std::string_view> public_id;
  std::optional<std::string_view> system_id;
  bool is_malformed = false;  // The standard's force-quirks flag.
};

// Reads a doctype as the WHATWG tokenizer does. `token` runs from `<!DOCTYPE` to `>` or the end.
Doctype read_doctype(std::string_view token);

// Declines a doctype that opens an internal subset: it may declare entities, and text read without
// expanding them would be wrong.
void refuse_internal_subset(std::string_view token);

// An XML doctype, which unlike one of HTML may hold a `>`.
struct XmlDoctype {
  Span whole;
  Span subset;  // With its brackets. Empty if there is none.
};

// `start` is where its `<!DOCTYPE` is.
XmlDoctype scan_xml_doctype(std::string_view xml, std::size_t start);
// Declines if the subset has more than white space, and more bytes than the limit.
void check_internal_subset(std::string_view xml, Span subset, std::uint64_t limit);

}  // namespace verbatim::markup
