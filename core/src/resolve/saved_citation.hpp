#pragma once

#include <optional>
#include <string>
#include <vector>
#include <verbatim/offsets.hpp>
#include <verbatim/record.hpp>

#include "text/slice.hpp"

namespace verbatim {

// What a citation claims. None of it has been checked against a document. A string that the record
// does not have is empty.
struct SavedCitation {
  // Takes a citation, a W3C annotation or a bare target, with at least a TextQuoteSelector. Throws
  // a usage Error whose code is "bad-citation" for anything else.
  explicit SavedCitation(const Record& record);

  [[nodiscard]] std::string with_context() const { return prefix + exact + suffix; }
  [[nodiscard]] Slice quote_in_context() const {
    return {prefix.size(), prefix.size() + exact.size()};
  }
  // Whether its context is short, as it is unless the quote had twins.
  [[nodiscard]] bool is_unique() const;
  // Whether another program made it, from its own idea of the text.
  [[nodiscard]] bool is_foreign() const { return !span; }

  Record target;
  std::string name;  // Its `source`.
  std::string document_id;
  std::string format;
  std::string encoding;
  std::string text_hash;
  OffsetUnit unit = OffsetUnit::codepoint;

  std::string exact;
  std::string prefix;
  std::string suffix;
  std::optional<Range> range;
  std::optional<Span> span;
  std::optional<std::vector<Span>> pieces;
  std::optional<std::vector<PartSpan>> parts;
};

}  // namespace verbatim
