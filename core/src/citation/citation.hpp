// A citation: some words of a source, with the bytes that they came from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include <verbatim/record.hpp>

#include "quote/normalized_text.hpp"
#include "rendition/location.hpp"

namespace verbatim {

// What an ellipsis in the quote stands for.
struct Omission {
  std::string text;
  Range range;
  Origin origin;
};

// The source and the three selectors of a W3C Web Annotation target.
struct Target {
  std::string document_id;
  std::string exact;
  std::string prefix;
  std::string suffix;
  Range range;
  Span span;
};

// A member that takes work stays empty unless the RecordOptions that it was made with want it.
struct Citation {
  std::string source;
  std::optional<std::string> quote;  // What was asked for, if the answer has to say so.
  MatchLevel match = MatchLevel::exact;
  std::uint64_t errors = 0;
  std::vector<Omission> omitted;

  std::string format;
  std::string text_profile;
  std::string text_hash;
  std::string encoding;
  OffsetUnit unit = OffsetUnit::codepoint;

  Location location;
  std::vector<std::string> headings;  // That its start lies under, the outermost first.
  std::vector<Span> pieces;
  std::vector<PartSpan> parts;
  std::string url;
  Target target;
};

// Adds all its fields but `source`, for an answer that has fields of its own after that one.
void add_citation(Record& record, Citation citation, const RecordOptions& options);

Record record_of(Citation citation, const RecordOptions& options = {});

}  // namespace verbatim
