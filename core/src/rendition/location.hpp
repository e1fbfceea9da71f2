// Where some text is, alike on items, citations, chunks and hits.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>
#include <verbatim/record.hpp>

#include "text/address_space.hpp"
#include "text/landmarks.hpp"

namespace verbatim {

// The bytes that it came from.
struct Origin {
  Span span;
  std::vector<PartSpan> parts = {};  // One stretch for each part that it lies in.

  // Adds `span`, and `parts` if there are any.
  void add_to(Record& record) const;
};

// What OCR thinks of the words that it has read of some text.
struct Recognition {
  // In percent. Of Tesseract's words, few above this are wrong, and many below it.
  static constexpr int least_without_doubt = 80;

  std::optional<int> confidence = {};  // Of the weakest, in percent, if the program has said.
  std::vector<std::string> doubted = {};
};

// Where a reader finds it.
struct Location {
  std::size_t page = 0;  // From 1, if the format has pages.
  std::string place = {};
  std::optional<std::vector<Landmarks::Box>> boxes = {};
  bool is_hidden = false;  // Whether a reader sees some of it only on asking.
  std::optional<Recognition> recognition = {};

  static constexpr auto fields = std::to_array<std::string_view>(
      {"page", "place", "boxes", "hidden", "recognized", "confidence", "doubted"});

  // Adds those fields that it has, and the record does not have yet.
  void add_to(Record& record, const RecordOptions& options) const;
};

// Turns the extents of a map into bytes that a user can cut out.
class OriginLookup {
 public:
  virtual ~OriginLookup() = default;

  // There is at least one extent.
  [[nodiscard]] virtual Origin origin_of(std::span<const Extent> extents) const = 0;
};

Record record_of(const PartSpan& part);
// Adds the field `parts`, unless there are none.
void add_parts(Record& record, std::span<const PartSpan> parts);

}  // namespace verbatim
