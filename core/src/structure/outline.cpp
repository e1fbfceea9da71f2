#include "structure/outline.hpp"

#include <algorithm>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// Every chunk repeats its headings, so one that swallows the document must not be given whole.
constexpr std::uint64_t longest_heading = 300;

// Where the last text ends that has no named place. What follows it, such as footnotes and footers,
// stands apart from the body.
std::size_t end_of_body(const Rendition& rendition) {
  const PackedList<Landmarks::Place>& places = rendition.landmarks.places;
  std::size_t end = rendition.text.size();
  for (std::size_t index = places.size(); index-- > 0;) {
    const Landmarks::Place place = places[index];
    if (place.name.empty() && place.at < end) break;
    end = place.at;
  }
  return end;
}

}  // namespace

Outline::Outline(const Rendition& rendition, bool only_main)
    : text_(rendition.text), body_end_(end_of_body(rendition)) {
  const Structure& structure = *rendition.structure;
  Boundaries graphemes(Boundaries::Of::graphemes, text_);
  for (const Block& block : structure.blocks()) {
    if (block.type != BlockType::heading) continue;
    const std::int64_t level = block.number;
    if (only_main && level > 1 && !rendition.is_main(block.slice)) continue;
    Slice slice = block.slice;
    if (const auto most = skip_forward(text_, slice.start, longest_heading); most < slice.end) {
      slice.end = std::max(slice.start, graphemes.at_or_before(most));
    }
    const std::size_t box = structure.around(slice.start, BlockType::note).value_or(0);
    add(trimmed(text_, slice), level, structure[box].slice);
  }
}

// A heading in a box stands under the section that the box is in, whatever its level.
void Outline::add(Slice slice, std::int64_t level, Slice box) {
  if (slice.size() == 0) return;
  if (!headings_.empty()) {
    // A heading ends where one inside it starts.
    Slice& last = headings_.back().slice;
    if (slice.start <= last.start) return;
    last = trimmed(text_, {last.start, std::min(last.end, slice.start)});
  }
  const std::optional<std::size_t> before = in_force_at(slice.start);
  const auto is_in_box = [&](std::size_t heading) {
    return headings_[heading].slice.start >= box.start;
  };
  std::optional<std::size_t> parent = before;
  while (parent && is_in_box(*parent) && headings_[*parent].level >= level)
    parent = headings_[*parent].parent;
  headings_.push_back({slice, level, parent, box.end,
                       before && is_in_box(*before) ? headings_[*before].after : before});
}

std::optional<std::size_t> Outline::in_force_at(std::size_t position) const {
  const std::size_t count = count_up_to(position);
  std::optional<std::size_t> heading = count > 0 ? std::optional(count - 1) : std::nullopt;
  while (heading && headings_[*heading].reach <= position) heading = headings_[*heading].after;
  const bool is_apart = body_end_ <= position && body_end_ < text_.size();
  if (heading && is_apart && headings_[*heading].slice.start < body_end_) return std::nullopt;
  return heading;
}

std::size_t Outline::count_up_to(std::size_t position) const {
  const auto has_started = [&](const Heading& heading) { return heading.slice.start <= position; };
  return std::partition_point(headings_.begin(), headings_.end(), has_started) - headings_.begin();
}

const Heading* Outline::at_or_before(std::size_t position) const {
  const std::size_t count = count_up_to(position);
  return count > 0 ? &headings_[count - 1] : nullptr;
}

const Heading* Outline::after(std::size_t position) const {
  const std::size_t count = count_up_to(position);
  return count < headings_.size() ? &headings_[count] : nullptr;
}

std::vector<std::string_view> Outline::path_at(std::size_t position) const {
  std::vector<std::string_view> path;
  for (auto heading = in_force_at(position); heading; heading = headings_[*heading].parent) {
    path.push_back(headings_[*heading].slice.of(text_));
  }
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace verbatim
