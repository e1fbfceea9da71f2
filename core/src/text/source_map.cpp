#include "text/source_map.hpp"

#include <algorithm>
#include <span>

namespace verbatim {
namespace {

bool starts_before(const MapRow& row, Extent extent) {
  return row.can_be_cut() ? row.extent.end <= extent.start : row.extent.start < extent.start;
}

bool ends_in_time(const MapRow& row, Extent extent) {
  return row.can_be_cut() ? row.extent.start < extent.end : row.extent.end <= extent.end;
}

// As std::partition_point, but its cost follows the distance from `first`. Most items are short.
template <class Iterator, class Test>
Iterator nearby_partition_point(Iterator first, Iterator last, Test passes) {
  std::ptrdiff_t step = 1;
  for (; step <= last - first && passes(first[step - 1]); step *= 2) first += step;
  return std::partition_point(first, first + std::min(step - 1, last - first), passes);
}

}  // namespace

Extent MapRow::extent_of(Slice slice) const {
  if (!can_be_cut()) return extent;
  const std::uint64_t before = std::max<std::uint64_t>(slice.start, text_start) - text_start;
  const std::uint64_t after = text_end - std::min<std::uint64_t>(slice.end, text_end);
  if (is_verbatim) return {extent.start + before, extent.end - after};
  return {extent.start + before / text_step * byte_step,
          extent.end - after / text_step * byte_step};
}

Slice MapRow::slice_within(Extent bytes) const {
  if (bytes.start <= extent.start && extent.end <= bytes.end) return {text_start, text_end};
  const auto text_for = [&](std::uint64_t count) {
    return text_step == 0 ? count : (count + byte_step - 1) / byte_step * text_step;
  };
  return {text_start + text_for(std::max(bytes.start, extent.start) - extent.start),
          text_end - text_for(extent.end - std::min(bytes.end, extent.end))};
}

void include_in(std::vector<Extent>& stretches, Extent extent) {
  const auto known = std::find_if(stretches.rbegin(), stretches.rend(),
                                  [&](Extent stretch) { return stretch.part() == extent.part(); });
  if (known == stretches.rend()) return stretches.push_back(extent);
  *known = {std::min(known->start, extent.start), std::max(known->end, extent.end)};
}

MapRows::View SourceMap::rows_touching(Slice slice) const {
  return rows_.visit([&](auto rows) {
    const auto first = std::partition_point(
        rows.begin(), rows.end(), [&](const MapRow& row) { return row.text_end <= slice.start; });
    const auto last = nearby_partition_point(
        first, rows.end(), [&](const MapRow& row) { return row.text_start < slice.end; });
    return rows_.all().subspan(first - rows.begin(), last - first);
  });
}

std::vector<Extent> SourceMap::stretches_of(Slice slice) const {
  if (rows_.empty()) return {Extent{}};
  const MapRows::View rows = rows_touching(slice);
  if (rows.empty()) {
    const std::size_t next = rows.begin() - rows_.begin();
    const std::uint64_t start = next > 0 ? rows_[next - 1].extent.end : rows_[0].extent.start;
    const Extent point{start, start};
    if (next == rows_.size() || slice.size() == 0) return {point};
    const Extent following = rows_[next].extent;
    const bool is_gap = following.part() == point.part() && following.start >= start;
    return {is_gap ? Extent{start, following.start} : point};
  }
  if (ascends_ && rows.front().extent.part() == rows.back().extent.part()) {
    return {{rows.front().extent_of(slice).start, rows.back().extent_of(slice).end}};
  }
  std::vector<Extent> stretches;
  for (const MapRow row : rows) include_in(stretches, row.extent_of(slice));
  return stretches;
}

std::vector<Extent> SourceMap::pieces_of(Slice slice) const {
  std::vector<Extent> pieces;
  for (const MapRow row : rows_touching(slice)) {
    const Extent piece = row.extent_of(slice);
    if (!pieces.empty() && pieces.back().end == piece.start) {
      pieces.back().end = piece.end;
    } else {
      pieces.push_back(piece);
    }
  }
  return pieces;
}

[[gnu::flatten]] std::optional<Slice> SourceMap::slice_within(Extent extent) const {
  if (extent.start >= extent.end) return std::nullopt;
  const auto [first, last] = ascends_ ? rows_within(extent) : scattered_rows_within(extent);
  if (first > last) return std::nullopt;
  const auto text_of = [&](const MapRow& row) {
    return row.can_be_cut() ? row.slice_within(extent) : Slice{row.text_start, row.text_end};
  };
  const Slice slice{text_of(rows_[first]).start, text_of(rows_[last]).end};
  return slice.start < slice.end ? std::optional(slice) : std::nullopt;
}

SourceMap::RowRange SourceMap::rows_within(Extent extent) const {
  return rows_.visit([&](auto rows) -> RowRange {
    const auto is_before = [&](const MapRow& row) { return starts_before(row, extent); };
    const auto last = rows.begin() + static_cast<std::ptrdiff_t>(last_found_);
    const auto first = last_found_ == 0 || is_before(last[-1])
                           ? nearby_partition_point(last, rows.end(), is_before)
                           : std::partition_point(rows.begin(), last, is_before);
    last_found_ = first - rows.begin();
    const auto after = nearby_partition_point(
        first, rows.end(), [&](const MapRow& row) { return ends_in_time(row, extent); });
    if (first == after) return {};
    return {last_found_, static_cast<std::size_t>(after - rows.begin() - 1)};
  });
}

[[gnu::noinline]] SourceMap::RowRange SourceMap::scattered_rows_within(Extent extent) const {
  if (by_bytes_.empty()) sort_by_bytes();
  const auto first_from = [&](std::uint64_t position) -> std::size_t {
    const auto sorted = std::span(by_bytes_).subspan(rows_.size());
    const auto is_before = [&](RowRange one) { return rows_[one.first].extent.start < position; };
    return rows_.size() + (std::ranges::partition_point(sorted, is_before) - sorted.begin());
  };
  const auto row_at = [&](std::size_t entry) { return rows_[by_bytes_[entry].first]; };
  std::size_t from = first_from(extent.start);
  std::size_t to = first_from(extent.end);
  while (from > rows_.size() && !starts_before(row_at(from - 1), extent)) --from;
  while (to > from && !ends_in_time(row_at(to - 1), extent)) --to;

  RowRange found;
  for (; from < to; from /= 2, to /= 2) {
    if (from % 2 == 1) found = found | by_bytes_[from++];
    if (to % 2 == 1) found = found | by_bytes_[--to];
  }
  return found;
}

void SourceMap::sort_by_bytes() const {
  const std::size_t count = rows_.size();
  by_bytes_.resize(2 * count);
  std::vector<Extent> extents(count);
  for (std::size_t row = 0; row < count; ++row) {
    by_bytes_[count + row] = {row, row};
    extents[row] = rows_[row].extent;
  }
  std::ranges::stable_sort(std::span(by_bytes_).subspan(count), [&](RowRange a, RowRange b) {
    const Extent one = extents[a.first];
    const Extent other = extents[b.first];
    return one.start != other.start ? one.start < other.start : one.end < other.end;
  });
  for (std::size_t entry = count; entry-- > 1;) {
    by_bytes_[entry] = by_bytes_[2 * entry] | by_bytes_[2 * entry + 1];
  }
}

}  // namespace verbatim
