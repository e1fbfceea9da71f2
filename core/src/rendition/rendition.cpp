#include "rendition/rendition.hpp"

#include <algorithm>

#include "text/boundaries.hpp"
#include "text/url.hpp"
#include "text/utf8.hpp"

namespace verbatim {

std::optional<std::string> Metadata::short_title() const {
  constexpr std::uint64_t longest = 300;
  if (!title) return std::nullopt;
  return title->substr(0, skip_forward(*title, 0, longest));
}

std::string Metadata::link_base(std::string_view url) const {
  const std::optional<std::string> changed = base ? resolved_url(*base, url) : std::nullopt;
  return changed.value_or(std::string(url));
}

Offsets Offsets::after(std::string_view text) const {
  Offsets end = *this;
  for (std::size_t unit = 0; unit < counts.size(); ++unit) {
    end.counts[unit] += length_in(static_cast<OffsetUnit>(unit), text);
  }
  return end;
}

void Rendition::hold(CanonicalText canonical) {
  const auto whole = std::make_shared<const std::string>(std::move(canonical.text));
  hold(*whole, whole, {}, whole->size());
  map = std::move(canonical.map);
  landmarks = std::move(canonical.landmarks);
}

void Rendition::hold(std::string_view whole, std::shared_ptr<const void> owner, Offsets start,
                     std::size_t end) {
  text = whole;
  owner_ = std::move(owner);
  start_ = start;
  end_ = end;
  offsets_.reset();
}

const OffsetIndex& Rendition::offsets(OffsetUnit unit) const {
  if (!offsets_ || offsets_->unit() != unit) {
    offsets_.emplace(Slice{start_.byte(), end_}.of(text), unit);
  }
  return *offsets_;
}

Range Rendition::range_of(Slice slice, OffsetUnit unit) const {
  const OffsetIndex& index = offsets(unit);
  return {start_.in(unit) + index.offset_of(slice.start - start_.byte()),
          start_.in(unit) + index.offset_of(slice.end - start_.byte())};
}

std::optional<Slice> Rendition::slice_at(Range range, OffsetUnit unit) const {
  if (range.start < start_.in(unit) || range.start > range.end) return std::nullopt;
  const auto start = offsets(unit).byte_at(range.start - start_.in(unit));
  const auto end = offsets(unit).byte_at(range.end - start_.in(unit));
  if (!start || !end) return std::nullopt;
  return Slice{start_.byte() + *start, start_.byte() + *end};
}

Origin Rendition::origin_of(Slice slice) const {
  return origins->origin_of(map.stretches_of(slice));
}

bool Rendition::has_hidden_text(Slice slice) const {
  auto hidden = std::ranges::upper_bound(landmarks.hidden, slice.start, {}, &Slice::end);
  for (; hidden != landmarks.hidden.end() && hidden->start < slice.end; ++hidden) {
    if (trimmed(text, hidden->within(slice)).size() > 0) return true;
  }
  return false;
}

std::optional<Recognition> Rendition::recognition_of(Slice slice) const {
  const Slice words = trimmed(text, slice);
  const std::span<const Landmarks::Box> boxes = landmarks.boxes_of(words);
  std::optional<Recognition> found;
  for (std::size_t at = 0; at < boxes.size(); ++at) {
    if (!boxes[at].is_recognized) continue;
    if (!found) found.emplace();
    const int confidence = boxes[at].confidence;
    if (confidence < 0) continue;
    found->confidence = std::min(found->confidence.value_or(confidence), confidence);
    if (confidence >= Recognition::least_without_doubt) continue;
    const Slice word{boxes[at].at, at + 1 < boxes.size() ? boxes[at + 1].at : words.end};
    found->doubted.emplace_back(trimmed(text, word.within(words)).of(text));
  }
  return found;
}

Location Rendition::location_of(Slice slice, const RecordOptions& options) const {
  const Slice words = trimmed(text, slice);
  Location location{.page = landmarks.page_at(words.start),
                    .place = landmarks.place_at(words.start),
                    .is_hidden = has_hidden_text(words),
                    .recognition = recognition_of(words)};
  if (!landmarks.boxes.empty() && options.wants("boxes"))
    location.boxes = landmarks.lines_of(words);
  return location;
}

std::optional<Slice> Rendition::slice_within(Extent extent) const {
  std::optional<Slice> slice = map.slice_within(extent);
  if (!slice) return slice;
  while (!is_boundary(text, slice->start)) ++slice->start;
  while (!is_boundary(text, slice->end)) --slice->end;
  return slice->start < slice->end ? slice : std::nullopt;
}

bool Rendition::is_main(Slice slice) const {
  const std::vector<Slice>& regions = main.value();
  if (text.empty() || (!regions.empty() && regions.front().size() == text.size())) return true;
  const auto next =
      std::ranges::partition_point(regions, [&](Slice one) { return one.end <= slice.start; });
  return next != regions.end() && (next->start < slice.end || next->start <= slice.start);
}

}  // namespace verbatim
