// A document's text, for finding quotes at the level `loose`.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "document/reading.hpp"
#include "quote/loose_quote.hpp"
#include "quote/normalized_text.hpp"
#include "structure/outline.hpp"

namespace verbatim {

// Where a quote stands, in canonical text.
struct Occurrence {
  Slice slice;
  std::vector<Slice> omitted = {};  // What its ellipses stand for.
  std::uint64_t errors = 0;
};

struct LooseOptions {
  bool partial_words = false;
  bool hidden_negations = false;  // An ellipsis may stand for one.
  bool joined_blocks = false;     // The quote may have no space where a line or a cell ends.
  // Is asked too of what lies before an excerpt, which is given by its index.
  std::function<bool(std::size_t, Slice)> may_omit = {};
};

class LooseText {
 public:
  static Needs needs_of(const Reading& reading);
  explicit LooseText(Reading& reading);

  // In order. Throws a decline if that would take too long.
  [[nodiscard]] std::vector<Occurrence> find(const LooseQuote& quote,
                                             const LooseOptions& options) const;

 private:
  class Matcher;

  LooseText(Reading& reading, const Rendition& rendition);
  void add_skippable(Slice slice);
  void add_speech_tags();
  [[nodiscard]] bool may_omit(Slice before, Slice omitted, const LooseOptions& options) const;
  [[nodiscard]] std::optional<Slice> row_at(std::size_t at) const;

  std::string_view canonical_;
  NormalizedText loose_;
  Outline outline_;
  PackedList<Slice>::View unbroken_;  // Among them are the rows, if its format has tables.
  // What a quote may leave out without a sign: list numbers, footnote markers, running heads, and
  // the "she said" in a speech. Slices of the loose text, by their starts.
  std::vector<Slice> skippable_;
};

}  // namespace verbatim
