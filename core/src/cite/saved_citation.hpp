#pragma once

#include <optional>
#include <string>
#include <vector>
#include <verbatim/offsets.hpp>
#include <verbatim/record.hpp>

namespace verbatim {

// What a citation claims. None of it has been checked against a document. A string that the record
// does not have is empty.
struct SavedCitation {
  // Takes a citation, a W3C annotation or a bare target, with at least a TextQuoteSelector. Throws
  // a usage Error whose code is "bad-citation" for anything else.
  explicit SavedCitation(const Record& record);

  Record target;
  std::string document_id;
  std::string format;
  std::string encoding;
  std::uint32_t text_profile = 0;  // Its number.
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
