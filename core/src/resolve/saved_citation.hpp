// A citation or an annotation as it was saved. All reading of their JSON is here.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>
#include <verbatim/offsets.hpp>
#include <verbatim/record.hpp>

#include "quote/normalized_text.hpp"
#include "text/landmarks.hpp"
#include "text/slice.hpp"

namespace verbatim {

// What a citation claims. None of it has been checked against a document. A string that the record
// does not have is empty, and so is a list.
struct SavedCitation {
  // Takes a citation, a W3C annotation or a bare target, with at least a TextQuoteSelector. Throws
  // a usage Error whose code is "bad-citation" for anything else. The record outlives this.
  explicit SavedCitation(const Record& record);

  [[nodiscard]] std::string with_context() const { return prefix + exact + suffix; }
  [[nodiscard]] Slice quote_in_context() const {
    return {prefix.size(), prefix.size() + exact.size()};
  }
  // Whether its context is short, as it is unless the quote had twins.
  [[nodiscard]] bool is_unique() const;
  // Whether another program made it, from its own idea of the text.
  [[nodiscard]] bool is_foreign() const { return !span; }
  [[nodiscard]] bool names_bytes() const { return span || !pieces.empty() || !parts.empty(); }

  // As they came, to be handed on. A bare target has no `fields` and no `source`.
  const Record* target;
  std::span<const Field> fields;
  const Value* source = nullptr;

  std::string name;  // Its `source`, if that is a string.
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
  std::vector<Span> pieces;
  std::vector<PartSpan> parts;
  std::optional<Landmarks::Box> box;  // That of its first line.

  // How it was found. Another program may use these names otherwise, which is no error.
  std::optional<std::string> quote;  // Empty if it is blank, or not text.
  MatchLevel match = MatchLevel::exact;
  std::uint64_t errors = 0;
  std::vector<std::string> omitted;
};

}  // namespace verbatim
