#include "text/landmarks.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "records/faults.hpp"

namespace verbatim {
namespace {

// How many marks lie at or before a position.
template <class Marks>
std::size_t count_up_to(const Marks& marks, std::size_t at) {
  const auto is_reached = [&](const auto& mark) { return mark.at <= at; };
  return std::ranges::partition_point(marks, is_reached) - marks.begin();
}

template <class Mark, class Position>
void pull_back(std::vector<Mark>& marks, std::size_t size, Position position) {
  for (auto mark = marks.rbegin(); mark != marks.rend() && std::invoke(position, *mark) > size;
       ++mark) {
    std::invoke(position, *mark) = size;
  }
}

template <class Mark>
void pull_back(PackedList<Mark>& marks, std::size_t size) {
  for (std::size_t count = marks.size(); count > 0 && marks[count - 1].at > size; --count) {
    marks.edit(count - 1).at = size;
  }
}

}  // namespace

std::uint64_t Landmarks::bytes() const {
  const auto of = [](const auto& list) { return list.size() * sizeof list[0]; };
  return of(pages) + of(anchors) + of(places) + place_names.bytes() + of(boxes) + of(unbroken) +
         of(hidden);
}

std::size_t Landmarks::page_at(std::size_t at) const {
  return pages.empty() ? 0 : std::max<std::size_t>(count_up_to(pages, at), 1);
}

std::string Landmarks::place_at(std::size_t at) const {
  const std::size_t count = count_up_to(places, at);
  return count > 0 ? place_names.spell(places[count - 1].name) : std::string();
}

std::span<const Landmarks::Box> Landmarks::boxes_of(Slice slice) const {
  if (slice.size() == 0) return {};
  std::size_t first = count_up_to(boxes, slice.start);
  if (first > 0 && boxes[first - 1].page >= page_at(slice.start)) --first;
  return std::span(boxes).subspan(first, count_up_to(boxes, slice.end - 1) - first);
}

std::vector<Landmarks::Box> Landmarks::lines_of(Slice slice) const {
  std::vector<Box> lines;
  for (const Box& word : boxes_of(slice)) {
    if (lines.empty() || word.starts_line || word.page != lines.back().page) {
      lines.push_back(word);
    }
    Box& line = lines.back();
    line.x0 = std::min(line.x0, word.x0);
    line.y0 = std::min(line.y0, word.y0);
    line.x1 = std::max(line.x1, word.x1);
    line.y1 = std::max(line.y1, word.y1);
  }
  return lines;
}

Landmarks::Box Landmarks::box_from(std::string_view bytes, std::size_t at) const {
  verbatim_box box{};
  if (bytes.copy(reinterpret_cast<char*>(&box), sizeof box) < sizeof box) {
    throw ContractFault("a box's size is too small");
  }
  const auto is_interval = [](float from, float to) {
    return std::isfinite(to - from) && from <= to;
  };
  if (!is_interval(box.x0, box.x1) || !is_interval(box.y0, box.y1)) {
    throw ContractFault("a box is not finite, or ends before it starts");
  }
  const bool is_recognized = (box.flags & VERBATIM_BOX_RECOGNIZED) != 0;
  if (is_recognized && (box.confidence < -1 || box.confidence > 100)) {
    throw ContractFault("a box's confidence is not from -1 to 100");
  }
  return {.at = at,
          .x0 = box.x0,
          .y0 = box.y0,
          .x1 = box.x1,
          .y1 = box.y1,
          .page = static_cast<std::uint32_t>(std::max<std::size_t>(pages.size(), 1)),
          .starts_line = (box.flags & VERBATIM_BOX_STARTS_LINE) != 0,
          .is_recognized = is_recognized,
          .confidence = static_cast<std::int16_t>(is_recognized ? box.confidence : -1),
          .angle = static_cast<std::uint16_t>(box.angle % 360)};
}

void Landmarks::cut_at(std::size_t size) {
  pull_back(pages, size, &Page::at);
  pull_back(anchors, size);
  pull_back(places, size);
  pull_back(boxes, size, &Box::at);
  pull_back(hidden, size, &Slice::start);
  pull_back(hidden, size, &Slice::end);
}

}  // namespace verbatim
