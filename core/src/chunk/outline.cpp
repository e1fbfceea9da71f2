#include "chunk/outline.hpp"

#include <verbatim/plugin.h>

#include <algorithm>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// Every chunk repeats its headings, so one that swallows the document must not be given whole.
constexpr std::uint64_t longest_heading = 300;

ItemList heading_items(Reading& reading) {
  try {
    return reading.items({"heading"});
  } catch (const Error& error) {
    if (error.code() != "unsupported-selector") throw;
    return {};
  }
}

}  // namespace

Outline::Outline(Reading& reading) : text_(reading.text()) {
  Boundaries graphemes(Boundaries::Of::graphemes, text_);
  const ItemList list = heading_items(reading);
  for (const ItemList::Item& item : list.items) {
    std::optional<Slice> slice = reading.slice_of(list, item);
    if (!slice) continue;
    if (const auto most = skip_forward(text_, slice->start, longest_heading); most < slice->end) {
      slice->end = std::max(slice->start, graphemes.at_or_before(most));
    }
    add(trimmed(text_, *slice), list.integer(item, "level").value_or(1));
  }
}

void Outline::add(Slice slice, std::int64_t level) {
  if (slice.size() == 0) return;
  std::optional<std::size_t> parent;
  if (!headings_.empty()) {
    // A heading ends where one inside it starts.
    Slice& last = headings_.back().slice;
    if (slice.start <= last.start) return;
    last = trimmed(text_, {last.start, std::min(last.end, slice.start)});
    parent = headings_.size() - 1;
  }
  while (parent && headings_[*parent].level >= level) parent = headings_[*parent].parent;
  headings_.push_back({slice, level, parent});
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
  for (const Heading* heading = at_or_before(position); heading != nullptr;
       heading = heading->parent ? &headings_[*heading->parent] : nullptr) {
    path.push_back(heading->slice.of(text_));
  }
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace verbatim
