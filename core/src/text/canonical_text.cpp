#include "text/canonical_text.hpp"

#include "text/utf8.hpp"

namespace verbatim {

std::optional<Slice> CanonicalText::slice_within(Extent extent) const {
  std::optional<Slice> slice = map.slice_within(extent);
  if (!slice) return slice;
  while (!is_boundary(text, slice->start)) ++slice->start;
  while (!is_boundary(text, slice->end)) --slice->end;
  return slice->start < slice->end ? slice : std::nullopt;
}

}  // namespace verbatim
