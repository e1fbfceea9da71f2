// What an audit says of one quote or claim.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/record.hpp>

#include "citation/citation.hpp"
#include "claim/judge.hpp"
#include "document/picture.hpp"

namespace verbatim {

// From `altered` on, they fail.
enum class Verdict : std::uint8_t {
  quoted,
  matched,
  unverified,
  altered,
  not_found,
  clipped,
  misattributed,
  outdated,
  unreadable,
};

std::string_view name_of(Verdict verdict);
std::string_view name_of(FigureStatus status);

// How a person finds a passage in a document that has no pages, or names no places.
struct Bearings {
  std::vector<std::string> headings = {};  // The outermost first.
  std::size_t paragraph = 0;  // From 1, after the last of those; 0 if it has a page or a place.
};

// A passage of a source that has the words of a quote or claim, or some of them.
struct SourceMatch {
  Citation citation;
  std::string sentence;     // All of the sentence or row that it lies in.
  std::string header = {};  // Of that row's table.
  std::vector<Difference> differences = {};
  Bearings bearings = {};
  std::shared_ptr<const PagePicture> picture = {};  // Of the page that it starts on.
};

struct CheckedFigure {
  std::string text;
  Slice slice;
  Range range = {};
  FigureStatus status = FigureStatus::missing;
  std::optional<Citation> citation = {};
};

struct Ruling {
  [[nodiscard]] bool has_found_figure() const;

  bool is_quote = false;
  Slice slice = {};  // These four are of the answer.
  std::string text = {};
  std::size_t line = 0;
  Range range = {};

  Verdict verdict = Verdict::not_found;
  std::string reason = {};              // If the verdict is about the source that is named.
  std::vector<std::string> named = {};  // The sources that the answer gives for it.
  std::vector<SourceMatch> matches =
      {};  // Where a quote is, or a claim's evidence. The best first.
  std::optional<SourceMatch> nearest = {};  // Of a quote that is altered, clipped or outdated.
  std::optional<SourceMatch> earlier = {};  // Of what is outdated.
  std::vector<Difference> differences = {};
  bool is_in_doubt = false;  // It is unreadable because of words that OCR was not sure of.

  // Of a claim.
  double overlap = 0;
  std::vector<std::string> missing = {};
  std::vector<CheckedFigure> figures = {};
};

Record record_of(const Ruling& ruling);

}  // namespace verbatim
