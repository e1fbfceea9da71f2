// The text that a citation's bytes give today.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "resolve/byte_index.hpp"
#include "resolve/markers.hpp"

namespace verbatim {

// The bytes come in stretches, and the text may use each of those in several places. So there may
// be several slices that are "the text of these bytes".
class CitedText {
 public:
  CitedText(std::string_view text, const Markers& markers, const std::vector<MappedText>& mapped);

  [[nodiscard]] bool is_empty() const { return uses_.empty(); }

  // The positions at which such a slice may start.
  [[nodiscard]] std::vector<std::size_t> starts() const;
  // Whether a slice has the text of every stretch, and no other words. Markers count for neither.
  [[nodiscard]] bool is_exactly(Slice slice) const;
  // A slice that has the text of every stretch, and whatever lies between. Of several, the nearest.
  [[nodiscard]] Slice nearest(const std::function<std::uint64_t(Slice)>& distance) const;

 private:
  static constexpr std::size_t no_stretch = SIZE_MAX;

  struct Use {
    Slice slice;
    bool can_be_cut;
    std::size_t stretch = no_stretch;  // None for a marker, unless the bytes give nothing else.
  };

  [[nodiscard]] bool has_words(Slice slice) const;

  std::string_view text_;
  const Markers& markers_;
  std::vector<Use> uses_;                       // In the order of the text, and without overlap.
  std::vector<std::vector<Slice>> by_stretch_;  // The same.
};

}  // namespace verbatim
