#include "document/location.hpp"

#include <cmath>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// A float's last digits are noise, and a hundredth of a point cannot be seen.
double rounded(float points) { return std::round(static_cast<double>(points) * 100) / 100; }

List boxes_of(const Landmarks& landmarks, Slice slice) {
  List boxes;
  for (const Landmarks::Box& line : landmarks.lines_of(slice)) {
    boxes.emplace_back(Record{{"page", line.page},
                              {"x0", rounded(line.x0)},
                              {"y0", rounded(line.y0)},
                              {"x1", rounded(line.x1)},
                              {"y1", rounded(line.y1)}});
  }
  return boxes;
}

}  // namespace

void add_bytes(Record& record, Reading& reading, Slice slice) {
  const std::vector<Extent> stretches = reading.canonical().map.stretches_of(slice);
  record.add("span", reading.origins().span_of(stretches));
  reading.origins().add_parts(record, stretches);
}

void add_landmarks(Record& record, Reading& reading, Slice slice, const RecordOptions& options) {
  const Landmarks& landmarks = reading.canonical().landmarks;
  const Slice words = trimmed(reading.text(), slice);
  const auto is_due = [&](const char* name) {
    return options.wants(name) && record.find(name) == nullptr;
  };
  if (!landmarks.pages.empty() && is_due("page"))
    record.add("page", landmarks.page_at(words.start));
  if (const std::string_view place = landmarks.place_at(words.start);
      !place.empty() && is_due("place")) {
    record.add("place", place);
  }
  if (!landmarks.boxes.empty() && is_due("boxes")) record.add("boxes", boxes_of(landmarks, words));
}

Value short_title(Reading& reading) {
  const std::optional<std::string>& title = reading.title();
  return title ? Value(title->substr(0, skip_forward(*title, 0, 300))) : Value();
}

}  // namespace verbatim
