#include "view/map_data.hpp"

#include <map>

#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Turns the script's positions in `text` into the offsets that the user knows, as runs of
// (first position, offset there, step for each position). `offset_at` takes a byte of `text`.
template <class OffsetAt>
List offset_map_of(std::string_view text, OffsetAt offset_at) {
  List runs;
  double step = 0;
  std::uint64_t position = 0;
  std::uint64_t offset = offset_at(0);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t size = character_at(text, at).size;
    const int units = size == 4 ? 2 : 1;
    const std::uint64_t next = offset_at(at += size);
    const double own_step = static_cast<double>(next - offset) / units;
    if (runs.empty() || own_step != step) runs.insert(runs.end(), {position, offset, own_step});
    step = own_step;
    position += units;
    offset = next;
  }
  return runs;
}

// What the source pane can show: the source itself, or each part that text comes from.
class Sources {
 public:
  explicit Sources(Reading& reading) : reading_(reading) {}

  // Its place in the list, and an extent's place in it as the script counts.
  std::pair<std::size_t, Range> locate(Extent extent) {
    auto [entry, is_new] = known_.try_emplace(extent.part(), Known{records_.size()});
    if (is_new) add(extent, entry->second);
    const auto& [index, offsets] = entry->second;
    const auto [start, end] = extent.within_part();
    if (!offsets) return {index, {start, end}};
    return {index, {offsets->offset_of(start), offsets->offset_of(end)}};
  }

  [[nodiscard]] bool is_text(Extent extent) const {
    return known_.at(extent.part()).offsets.has_value();
  }

  List records() && {
    if (records_.empty()) locate({});
    return std::move(records_);
  }

 private:
  struct Known {
    std::size_t index;
    std::optional<OffsetIndex> offsets = {};  // None if it is not text: then bytes are counted.
  };

  void add(Extent extent, Known& known) {
    const Origins& origins = reading_.origins();
    const auto part_at = [&](std::uint64_t offset) {
      const Extent point{VERBATIM_PART_START(extent.part()) + offset,
                         VERBATIM_PART_START(extent.part()) + offset};
      const std::vector<PartSpan> parts = origins.parts_of({&point, 1});
      return parts.empty() ? PartSpan{"", origins.span_of(point).start} : parts.front();
    };
    const bool is_text = extent.part() != 0 || reading_.decoded().view().is_text;
    const auto content = is_text ? origins.content_around(extent) : std::nullopt;
    if (content) known.offsets.emplace(*content, OffsetUnit::utf16);
    records_.emplace_back(
        Record{{"part", part_at(0).name},
               {"content", content},
               {"offsetMap",
                content ? offset_map_of(*content, [&](std::size_t at) { return part_at(at).start; })
                        : List{0, 0, 1}}});
  }

  Reading& reading_;
  std::map<std::uint32_t, Known> known_;
  List records_;
};

// script/source_map.js says what the numbers are.
List rows_of(Reading& reading, Sources& sources) {
  List numbers;
  std::uint64_t text_end = 0;
  std::uint64_t source_end = 0;
  for (const MapRow& row : reading.render().map.rows()) {
    const Range text = reading.range_of({row.text_start, row.text_end}, OffsetUnit::utf16);
    const auto [index, behind] = sources.locate(row.extent);
    // For each unit of text: how many of the source, or 0 if the row cannot be cut.
    int step = 0;
    if (row.is_verbatim && sources.is_text(row.extent)) {
      step = 1;
    } else if (row.text_step != 0 && row.text_step < 4) {
      step = row.byte_step;
    }
    numbers.insert(numbers.end(), {text.start - text_end, text.end - text.start, index,
                                   behind.start - source_end, behind.end - behind.start, step});
    text_end = text.end;
    source_end = behind.end;
  }
  return numbers;
}

}  // namespace

void add_map_data(Record& data, Reading& reading, OffsetUnit unit) {
  Sources sources(reading);
  data.add("rows", rows_of(reading, sources));
  data.add("sources", std::move(sources).records());
  const OffsetIndex offsets(reading.text(), unit);
  data.add("rangeMap",
           offset_map_of(reading.text(), [&](std::size_t at) { return offsets.offset_of(at); }));
  data.add("unit", name_of(unit));
}

}  // namespace verbatim
