#include "rendition/location.hpp"

#include <cmath>

namespace verbatim {
namespace {

// A float's last digits are noise, and a hundredth of a point cannot be seen.
double rounded(float points) { return std::round(static_cast<double>(points) * 100) / 100; }

List records_of(std::span<const Landmarks::Box> lines) {
  List boxes;
  for (const Landmarks::Box& line : lines) {
    boxes.emplace_back(Record{{"page", line.page},
                              {"x0", rounded(line.x0)},
                              {"y0", rounded(line.y0)},
                              {"x1", rounded(line.x1)},
                              {"y1", rounded(line.y1)}});
  }
  return boxes;
}

}  // namespace

Record record_of(const PartSpan& part) {
  return {{"name", part.name}, {"start", part.start}, {"end", part.end}};
}

void add_parts(Record& record, std::span<const PartSpan> parts) {
  if (parts.empty()) return;
  List records;
  for (const PartSpan& part : parts) records.emplace_back(record_of(part));
  record.add("parts", std::move(records));
}

void Origin::add_to(Record& record) const {
  record.add("span", span);
  add_parts(record, parts);
}

void Location::add_to(Record& record, const RecordOptions& options) const {
  const auto is_due = [&](const char* name) {
    return options.wants(name) && record.find(name) == nullptr;
  };
  if (page != 0 && is_due("page")) record.add("page", page);
  if (!place.empty() && is_due("place")) record.add("place", place);
  if (boxes && is_due("boxes")) record.add("boxes", records_of(*boxes));
  if (is_hidden && is_due("hidden")) record.add("hidden", true);
  if (!recognition) return;
  const auto& [confidence, doubted] = *recognition;
  if (is_due("recognized")) record.add("recognized", true);
  if (is_due("confidence")) record.add("confidence", confidence ? *confidence / 100.0 : Value());
  if (!doubted.empty() && is_due("doubted")) {
    record.add("doubted", List(doubted.begin(), doubted.end()));
  }
}

}  // namespace verbatim
