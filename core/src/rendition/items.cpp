#include "rendition/items.hpp"

#include <algorithm>

#include "text/boundaries.hpp"
#include "text/text_builder.hpp"

namespace verbatim {

std::optional<Slice> slice_of(const Rendition& rendition, const ItemList& list,
                              const ItemList::Item& item) {
  if (!item.is_anchored) return item.has_span ? rendition.slice_within(item.extent) : std::nullopt;
  const std::vector<std::size_t>& anchors = rendition.landmarks.anchors;
  const auto [start, end] = list.anchors_of(item);
  return trimmed(rendition.text, {anchors[start], anchors[end]});
}

Slice position_of(const Rendition& rendition, const ItemList& list, const ItemList::Item& item) {
  if (const std::optional<Slice> slice = slice_of(rendition, list, item)) return *slice;
  const Extent before{VERBATIM_PART_START(item.extent.part()), item.extent.start};
  const std::size_t at = rendition.slice_within(before).value_or(Slice()).end;
  return {at, at};
}

std::vector<Slice> main_of(const Rendition& rendition, const ItemList& regions) {
  const std::string_view text = rendition.text;
  std::vector<Slice> slices;
  for (const ItemList::Item& region : regions.items) {
    const Slice slice = trimmed(text, slice_of(rendition, regions, region).value_or(Slice()));
    if (slice.size() == 0) continue;
    if (!slices.empty() && text.find_first_not_of(blanks, slices.back().end) >= slice.start) {
      slices.back().end = std::max(slices.back().end, slice.end);
    } else {
      slices.push_back(slice);
    }
  }
  if (slices.empty() && !text.empty()) slices.push_back({0, text.size()});
  return slices;
}

Metadata metadata_of(const ItemList& list) {
  const auto named = [&](std::string_view name) -> std::optional<std::string> {
    for (const ItemList::Item& item : list.items) {
      const auto* value = list.find(item, "value", VERBATIM_FIELD_STRING);
      if (value == nullptr || list.string(item, "name") != name) continue;
      return std::string(list.string_of(*value));
    }
    return std::nullopt;
  };
  Metadata metadata{named("title"), named("language"), named("base")};
  if (metadata.title) metadata.title = canonical_form(*metadata.title);
  return metadata;
}

}  // namespace verbatim
