#include "support/scattered_runs.hpp"

#include <array>
#include <stdexcept>

#include "support/invariants.hpp"
#include "text/text_builder.hpp"
#include "text/utf8.hpp"

namespace verbatim::test {
namespace {

constexpr std::array<std::string_view, 3> contents{
    "ab  cd\ne\u0301f", "o\u0328\u0301 x\u00ADy \u212B1", " \u1100\u1161 z\tw"};
constexpr std::array<std::string_view, 5> own_texts{"7.", " ", "\u0301", "fi", ""};
constexpr verbatim_box box{1, 2, 3, 4, 0};

Extent extent_of(std::size_t part, std::size_t from, std::size_t size) {
  const std::string_view content = contents[part];
  std::size_t start = from % content.size();
  while (!is_boundary(content, start)) --start;
  std::size_t end = std::min(start + 1 + size % 6, content.size());
  while (!is_boundary(content, end)) ++end;
  return {VERBATIM_PART_START(part) + start, VERBATIM_PART_START(part) + end};
}

verbatim_run run_of(unsigned char choice, unsigned char from, unsigned char size) {
  constexpr unsigned kinds = VERBATIM_RUN_HIDDEN_END + 1;
  const Extent extent = extent_of(choice % contents.size(), from, size);
  // Most runs are text.
  const unsigned pick = choice / unsigned{contents.size()} % (2 * kinds);
  const unsigned kind = pick < kinds ? pick : pick % 4 == 0 ? unsigned{VERBATIM_RUN_GENERATED} : 0;
  const std::string_view text =
      kind == VERBATIM_RUN_BOX ? std::string_view(reinterpret_cast<const char*>(&box), sizeof box)
                               : own_texts[size % own_texts.size()];
  return {{extent.start, extent.end}, text.data(), static_cast<std::uint32_t>(text.size()), kind};
}

CanonicalText build(const std::vector<verbatim_run>& runs, std::size_t batch, WithMap with_map) {
  AddressSpace space(contents[0], true);
  for (std::uint32_t part = 1; part < contents.size(); ++part) {
    space.set(part, {VERBATIM_PART_START(part), contents[part].size(), contents[part], true});
  }
  TextBuilder builder(space, with_map, Sequence::reading);
  for (std::size_t at = 0; at < runs.size(); at += batch) {
    builder.add(&runs[at], std::min(batch, runs.size() - at));
  }
  return std::move(builder).finish();
}

// The text of each row that lies wholly within a part is in the slice of that part, and its ends
// are those of such rows.
void check_way_back(const SourceMap& map, std::size_t part) {
  const Extent whole{VERBATIM_PART_START(part), VERBATIM_PART_START(part) + contents[part].size()};
  std::optional<Slice> expected;
  for (const MapRow& row : map.rows()) {
    if (row.extent.part() != part) continue;
    expected = Slice{expected ? expected->start : row.text_start, row.text_end};
    const std::vector<Extent> pieces = map.pieces_of({row.text_start, row.text_end});
    if (pieces != std::vector{row.extent}) throw std::logic_error("a row is not its own piece");
  }
  if (map.slice_within(whole) != expected) throw std::logic_error("a part has the wrong text");
}

}  // namespace

void check_scattered_runs(std::string_view choices) {
  std::vector<verbatim_run> runs;
  for (; choices.size() >= 3; choices.remove_prefix(3)) {
    runs.push_back(run_of(choices[0], choices[1], choices[2]));
  }
  const CanonicalText text = build(runs, SIZE_MAX / 2, WithMap::yes);
  check_text(text, [](Extent extent) { return contents[extent.part()]; });
  for (std::size_t part = 0; part < contents.size(); ++part) check_way_back(text.map, part);
  if (build(runs, 1, WithMap::yes) != text) {
    throw std::logic_error("the result depends on how runs are batched");
  }
  if (build(runs, 2, WithMap::no).text != text.text) {
    throw std::logic_error("the text depends on whether it has a map");
  }
}

}  // namespace verbatim::test
