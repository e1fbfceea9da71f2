#include "rendition/items.hpp"

#include <algorithm>

#include "text/boundaries.hpp"
#include "text/text_builder.hpp"

namespace verbatim {
namespace {

std::vector<Slice> without_hidden(std::vector<Slice> regions, const Rendition& rendition) {
  std::span<const Slice> hidden = rendition.landmarks.hidden;
  if (hidden.empty()) return regions;
  std::vector<Slice> shown;
  const auto keep = [&](Slice slice) {
    slice = trimmed(rendition.text, slice);
    if (slice.size() > 0) shown.push_back(slice);
  };
  for (Slice rest : regions) {
    while (!hidden.empty() && hidden.front().start < rest.end) {
      const Slice gap = trimmed(rendition.text, hidden.front().within(rest));
      if (gap.size() > 0) {
        keep({rest.start, gap.start});
        rest.start = gap.end;
      }
      if (hidden.front().end > rest.end) break;  // It may reach into the next region.
      hidden = hidden.subspan(1);
    }
    keep(rest);
  }
  return shown;
}

// A store keeps them for every document, so they are bounded.
std::vector<std::string> authors_in(const ItemList& list) {
  constexpr std::size_t most_authors = 100;
  constexpr std::uint64_t longest = 1000;  // One string may list them all.
  std::vector<std::string> authors;
  for (const ItemList::Item& item : list.items) {
    const auto* value = list.find(item, "value", VERBATIM_FIELD_STRING);
    if (value == nullptr || list.string(item, "name") != "author") continue;
    const std::string_view name = list.string_of(*value);
    std::string author = canonical_form(name.substr(0, skip_forward(name, 0, longest)));
    if (!author.empty()) authors.push_back(std::move(author));
    if (authors.size() == most_authors) break;
  }
  return authors;
}

}  // namespace

std::optional<Slice> slice_of(const Rendition& rendition, const ItemList::Item& item) {
  if (!item.is_anchored) return item.has_span ? rendition.slice_within(item.extent) : std::nullopt;
  const auto& anchors = rendition.landmarks.anchors;
  return trimmed(rendition.text, {anchors[item.anchors.start].at, anchors[item.anchors.end].at});
}

Slice position_of(const Rendition& rendition, const ItemList::Item& item) {
  if (const std::optional<Slice> slice = slice_of(rendition, item)) return *slice;
  const std::uint64_t part_start = VERBATIM_PART_START(item.extent.part());
  if (const std::optional<Slice> before = rendition.slice_within({part_start, item.extent.start})) {
    return {before->end, before->end};
  }
  // It is first in its part, which other parts may precede.
  const std::uint64_t part_end = VERBATIM_PART_START(item.extent.part() + 1) - 1;
  if (const std::optional<Slice> after = rendition.slice_within({item.extent.start, part_end})) {
    const std::size_t at = item.extent.part() == 0 ? 0 : after->start;
    return {at, at};
  }
  if (!rendition.map.ascends()) return {};
  const std::size_t at = rendition.slice_within({0, part_start}).value_or(Slice()).end;
  return {at, at};
}

std::vector<Slice> main_of(const Rendition& rendition, const ItemList& regions) {
  const std::string_view text = rendition.text;
  std::vector<Slice> slices;
  for (const ItemList::Item& region : regions.items) {
    const Slice slice = trimmed(text, slice_of(rendition, region).value_or(Slice()));
    if (slice.size() == 0) continue;
    if (!slices.empty() && text.find_first_not_of(blanks, slices.back().end) >= slice.start) {
      slices.back().end = std::max(slices.back().end, slice.end);
    } else {
      slices.push_back(slice);
    }
  }
  if (slices.empty() && !text.empty()) slices.push_back({0, text.size()});
  return without_hidden(std::move(slices), rendition);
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
  Metadata metadata{named("title"), named("language"), named("base"), authors_in(list)};
  constexpr std::size_t longest_date = 100;
  for (const std::string_view name : {"published", "date", "created", "modified"}) {
    std::optional<std::string> date = named(name);
    if (date && date->size() <= longest_date) metadata.dates.push_back(*std::move(date));
  }
  if (metadata.title) metadata.title = canonical_form(*metadata.title);
  return metadata;
}

}  // namespace verbatim
