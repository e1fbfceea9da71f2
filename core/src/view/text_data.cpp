#include "view/text_data.hpp"

#include <algorithm>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// For each heading: [start, end, depth, the end of the box that it lies in or of the text].
List outline_of(Reading& reading) {
  const Outline outline(reading.render({.blocks = Outline::blocks}));
  List entries;
  for (const Heading& heading : outline.headings()) {
    List entry = stretch_of(reading, heading.slice);
    entry.emplace_back(outline.path_at(heading.slice.start).size() - 1);
    entry.emplace_back(position_of(reading, heading.reach));
    entries.emplace_back(std::move(entry));
  }
  return entries;
}

List page_starts(Reading& reading) {
  List starts;
  for (const Landmarks::Page& page : reading.render().landmarks.pages)
    starts.emplace_back(position_of(reading, page.at));
  return starts;
}

// For each place: the distance of its start from that of the one before, and then its name.
List places_of(Reading& reading) {
  const Landmarks& landmarks = reading.render().landmarks;
  List places;
  std::uint64_t last = 0;
  for (const Landmarks::Place& place : landmarks.places) {
    const std::uint64_t start = position_of(reading, place.at);
    places.insert(places.end(), {start - last, landmarks.place_names.spell(place.name)});
    last = start;
  }
  return places;
}

// For each table of data, its end and its cells that have text: [start, row, column, rows,
// columns].
List tables_of(Reading& reading) {
  constexpr std::int64_t widest = 100;
  const Structure& structure = *reading.render({.blocks = Table::blocks}).structure;
  List tables;
  for (std::size_t index = 1; index < structure.blocks().size(); ++index) {
    if (structure[index].type != BlockType::table) continue;
    const Table table(structure, index);
    if (table.is_layout()) continue;
    List cells;
    for (std::size_t row = 0; row < table.rows().size(); ++row) {
      for (const Table::Cell& cell : table.cells_of(table.rows()[row])) {
        const Slice slice = structure[cell.block].slice;
        if (slice.size() == 0) continue;
        cells.emplace_back(List{position_of(reading, slice.start), row,
                                std::min(cell.column, widest),
                                std::min<std::int64_t>(cell.row_span, table.rows().size() - row),
                                std::min(cell.column_span, widest)});
      }
    }
    if (cells.empty()) continue;
    tables.emplace_back(Record{{"end", position_of(reading, structure[index].slice.end)},
                               {"cells", std::move(cells)}});
    index = structure[index].after - 1;
  }
  return tables;
}

List not_main(Reading& reading) {
  List stretches;
  std::size_t done = 0;
  const auto add_up_to = [&](std::size_t end) {
    const Slice other = trimmed(reading.text(), {done, end});
    if (other.size() > 0) stretches.emplace_back(stretch_of(reading, other));
  };
  for (const Slice main : *reading.render({.main = true}).main) {
    add_up_to(main.start);
    done = main.end;
  }
  add_up_to(reading.text().size());
  return stretches;
}

}  // namespace

std::uint64_t position_of(Reading& reading, std::size_t byte) {
  return reading.range_of({byte, byte}, OffsetUnit::utf16).start;
}

List stretch_of(Reading& reading, Slice slice) {
  const Range range = reading.range_of(slice, OffsetUnit::utf16);
  return {range.start, range.end};
}

void add_text_data(Record& data, Reading& reading) {
  data.add("text", reading.text());
  data.add("tables", tables_of(reading));
  data.add("outline", outline_of(reading));
  data.add("notMain", not_main(reading));
  data.add("pageStarts", page_starts(reading));
  data.add("places", places_of(reading));
}

}  // namespace verbatim
