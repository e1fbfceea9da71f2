// All that one pass of an adapter gives. Every feature reads this, and none walks the source again.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>

#include "rendition/location.hpp"
#include "rendition/structure.hpp"
#include "text/canonical_text.hpp"
#include "text/offset_index.hpp"

namespace verbatim {

// What a feature needs besides the text. What nobody asks for is not made.
struct Needs {
  bool map = true;  // With the landmarks. Blocks and main content imply it.
  BlockTypes blocks = {};
  bool metadata = false;
  bool main = false;

  constexpr Needs operator|(const Needs& more) const {
    return {map || more.map, blocks | more.blocks, metadata || more.metadata, main || more.main};
  }
};

struct Metadata {
  std::optional<std::string> title;
  std::optional<std::string> language;  // As it is declared, such as "en-GB".
  std::optional<std::string> base;      // What its links are relative to, as it is declared.
  std::vector<std::string> authors = {};
  std::vector<std::string> dates = {};  // As they are written, the one that dates it best first.

  // Every chunk and hit repeats the title, so a very long one is cut short.
  [[nodiscard]] std::optional<std::string> short_title() const;
  // `base` as seen from the source's URL, which may be empty. So may the result.
  [[nodiscard]] std::string link_base(std::string_view url) const;
};

// A position in a text, in each OffsetUnit.
struct Offsets {
  std::array<std::uint64_t, 3> counts = {};

  [[nodiscard]] std::uint64_t in(OffsetUnit unit) const {
    return counts[static_cast<std::size_t>(unit)];
  }
  [[nodiscard]] std::size_t byte() const { return in(OffsetUnit::byte); }
  // The position at the end of some text that starts here.
  [[nodiscard]] Offsets after(std::string_view text) const;
};

// One that comes from the store holds only the stretches that were asked for, at the positions that
// they have in the whole.
struct Rendition {
  std::string_view text;
  SourceMap map;
  Landmarks landmarks;
  std::shared_ptr<const Structure> structure;  // With the types of block that were last asked for.
  std::optional<Metadata> metadata;
  // The main content, in order, with other text between any two slices.
  std::optional<std::vector<Slice>> main;
  std::vector<Warning> warnings;
  const OriginLookup* origins = nullptr;  // Belongs to what made the rendition.

  // Takes over a whole text. Its map may be empty.
  void hold(CanonicalText canonical);
  // Takes over a text of which ranges are known only from `start` to the byte `end`.
  void hold(std::string_view whole, std::shared_ptr<const void> owner, Offsets start,
            std::size_t end);

  [[nodiscard]] Range range_of(Slice slice, OffsetUnit unit) const;
  // Nothing if the range is not within the text, or splits a character.
  [[nodiscard]] std::optional<Slice> slice_at(Range range, OffsetUnit unit) const;

  [[nodiscard]] Origin origin_of(Slice slice) const;
  // Boxes take some work, so they are there only if `options` want them.
  [[nodiscard]] Location location_of(Slice slice, const RecordOptions& options) const;
  // As in SourceMap, but of whole characters.
  [[nodiscard]] std::optional<Slice> slice_within(Extent extent) const;

  // Whether some of a slice is main content, or an empty one lies within it.
  [[nodiscard]] bool is_main(Slice slice) const;
  [[nodiscard]] bool has_hidden_text(Slice slice) const;
  // Nothing if OCR has read none of it.
  [[nodiscard]] std::optional<Recognition> recognition_of(Slice slice) const;

 private:
  [[nodiscard]] const OffsetIndex& offsets(OffsetUnit unit) const;

  std::shared_ptr<const void> owner_;  // Of the bytes of `text`.
  Offsets start_;
  std::size_t end_ = 0;
  mutable std::optional<OffsetIndex> offsets_;
};

}  // namespace verbatim
