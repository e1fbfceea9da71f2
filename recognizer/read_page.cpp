#include "read_page.hpp"

#include <algorithm>

#include "ground.hpp"
#include "legibility.hpp"
#include "pages/median.hpp"
#include "pages/upright.hpp"
#include "sheet.hpp"
#include "strokes.hpp"

namespace verbatim::recognizer {
namespace {

// In pixels. A line of 10 points has about 40 at 300 dpi, which suits Tesseract, and 13 on a
// screen.
constexpr float usual_line_height = 40;
constexpr float least_line_height = 20;
constexpr float most_enlarged_pixels = 25e6F;

// One reading of a sheet, in the boxes of that sheet.
struct Attempt {
  Sheet sheet;
  float line_height = usual_line_height;
  pages::Transcript found = {};
};

template <class Range, class Measure>
float median_of(const Range& all, Measure measure) {
  std::vector<float> numbers;
  numbers.reserve(all.size());
  for (const auto& one : all) numbers.push_back(measure(one));
  return pages::median(std::move(numbers));
}

float line_height_of(std::span<const FoundLine> lines) {
  if (lines.empty()) return usual_line_height;
  return median_of(
      lines, [](const FoundLine& line) { return std::min(line.box.height(), line.box.width()); });
}

// Tesseract's search for columns serves prose. In a receipt, a form or a table it loses short cells
// and takes rows apart, so those are better read as one block. A line of prose is long, has no wide
// gap, and is about as wide as the one above it.
bool has_prose(std::span<const FoundLine> lines) {
  constexpr float least_share = 0.3F;  // Of the length of all lines.
  float prose = 0;
  float all = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const auto& [box, starts_block, widest_gap] = lines[at];
    all += box.width();
    if (at == 0 || starts_block) continue;
    const Rect& above = lines[at - 1].box;
    const bool is_wrapped = above.shared(box).width() > 0.85F * above.joined(box).width();
    if (is_wrapped && box.width() > 10 * box.height() && widest_gap < 1.2F * box.height()) {
      prose += box.width();
    }
  }
  return prose > least_share * all;
}

using Lines = std::vector<pages::RecognizedLine>;

Lines read_block(Tesseract& tesseract, const Sheet& sheet, float line_height) {
  return tesseract.read_as_block(sheet.pixels(), has_dark_bar(sheet.ink(), line_height));
}

// Before the first line that stands below it.
void insert_table(Lines table, const Rect& grid, Lines& lines) {
  for (pages::RecognizedLine& line : table) {
    for (pages::RecognizedWord& word : line.words) {
      word.box = Matrix{.e = grid.x0, .f = grid.y0}.apply(word.box);
    }
  }
  const auto is_below = [&](const pages::RecognizedLine& line) {
    return !line.words.empty() && line.words.front().box.y0 > grid.y0 &&
           line.words.front().box.joined(line.words.back().box).shared(grid).width() > 0;
  };
  lines.insert(std::ranges::find_if(lines, is_below), table.begin(), table.end());
}

// The page has just been segmented into `found`. Its ruled tables are read as blocks of their own.
Lines read_prose(Tesseract& tesseract, const Sheet& sheet, const std::vector<FoundLine>& found,
                 const Ruling& ruling, float line_height) {
  std::vector<Rect> grids = find_grids(ruling, line_height);
  std::erase_if(grids, [&](const Rect& grid) {  // A newspaper's columns may be ruled too.
    std::vector<FoundLine> within = found;
    std::erase_if(within, [&](const FoundLine& line) {
      return !grid.holds(line.box.middle_x(), line.box.middle_y());
    });
    return has_prose(within);
  });
  if (grids.empty()) return tesseract.read_segments();
  tesseract.segment(sheet.without(grids).pixels());
  Lines lines = tesseract.read_segments();
  const Sheet plain = sheet.without(ruling.marks);
  for (const Rect& grid : grids) {
    insert_table(read_block(tesseract, plain.cropped(grid), line_height), grid, lines);
  }
  return lines;
}

Attempt attempt_on(Tesseract& tesseract, Sheet sheet) {
  std::vector<FoundLine> lines = tesseract.segment(sheet.pixels());
  const Rect page = sheet.pixels().bounds();
  const float factor =
      std::min({usual_line_height * 0.8F / std::max(line_height_of(lines), 1.0F), 4.0F,
                std::sqrt(most_enlarged_pixels / page.width() / page.height())});
  if (line_height_of(lines) < least_line_height && factor > 1.2F) {
    sheet = sheet.enlarged(factor);
    lines = tesseract.segment(sheet.pixels());
  }
  Attempt attempt{sheet, line_height_of(lines)};
  if (lines.empty() && !sheet.is_paper()) return attempt;
  const Ruling ruling = find_rules(sheet.ink(), attempt.line_height);
  attempt.found.rules = ruling.rules;
  if (!sheet.is_paper()) {
    attempt.found.lines = tesseract.read_segments();
  } else if (has_prose(lines)) {
    attempt.found.lines = read_prose(tesseract, sheet, lines, ruling, attempt.line_height);
  } else {
    attempt.found.lines = read_block(tesseract, sheet.without(ruling.marks), attempt.line_height);
  }
  return attempt;
}

// A square of some lines around the word that is nearest to the middle of all.
Rect sample_of(const Attempt& attempt) {
  constexpr float lines_each_way = 9;
  std::vector<Rect> words;
  for (const pages::RecognizedLine& line : attempt.found.lines) {
    for (const pages::RecognizedWord& word : line.words) words.push_back(word.box);
  }
  const float x = median_of(words, [](const Rect& box) { return box.middle_x(); });
  const float y = median_of(words, [](const Rect& box) { return box.middle_y(); });
  const Rect centre = std::ranges::min(words, {}, [&](const Rect& box) {
    return std::hypot(box.middle_x() - x, box.middle_y() - y);
  });
  const float reach = lines_each_way * std::max(attempt.line_height, least_line_height);
  return {centre.middle_x() - reach, centre.middle_y() - reach, centre.middle_x() + reach,
          centre.middle_y() + reach};
}

// The quarter turns with which a sample reads much better, or 0. That costs far less than reading
// the page four times, and unlike Tesseract's own test it needs no more data, nor much text.
int better_turn(Tesseract& tesseract, const Attempt& attempt) {
  if (attempt.found.word_count() == 0) return 0;
  const Rect box = sample_of(attempt);
  const Sheet sample = attempt.sheet.cropped(box);
  int best = 0;
  int most_sure = 2 * Legibility(attempt.found.lines, box).sure;
  for (const int quarters : {2, 1, 3}) {
    const Sheet turned = sample.turned(quarters).straightened(false);
    const Legibility legibility(tesseract.read_as_block(turned.pixels(), false));
    if (legibility.sure <= most_sure) continue;
    best = quarters;
    most_sure = legibility.sure;
    if (3 * legibility.sure > 2 * legibility.all) break;
  }
  return best;
}

pages::Transcript as_stored(Attempt attempt, const Pixels& stored) {
  pages::Transcript& found = attempt.found;
  const Sheet& sheet = attempt.sheet;
  drop_noise(found);
  join_decimals(found.lines);
  mend_bullets(found.lines, sheet.ink());
  mark_bold(found.lines, sheet.ink());
  const auto move_back = [&](Rect& box) { box = sheet.stored(box).shared(stored.bounds()); };
  for (pages::RecognizedLine& line : found.lines) {
    line.angle += sheet.angle();
    for (pages::RecognizedWord& word : line.words) move_back(word.box);
  }
  std::ranges::for_each(found.rules, move_back);
  std::ranges::for_each(found.illegible, move_back);
  found.width = stored.bounds().width();
  found.height = stored.bounds().height();
  return std::move(found);
}

// The grain of a table would be read as words. But a picture that has text around its light part,
// as a slide may, is left whole.
Pixels without_ground(Tesseract& tesseract, const Pixels& stored) {
  const std::optional<Paper> paper = find_paper(stored);
  if (!paper) return stored;
  const auto is_around = [&](const FoundLine& line) {
    return line.box.width() > 3 * line.box.height() &&
           !paper->bounds.holds(line.box.middle_x(), line.box.middle_y());
  };
  return std::ranges::any_of(tesseract.segment(stored), is_around) ? stored : paper->alone;
}

}  // namespace

pages::Transcript read_page(Tesseract& tesseract, const Pixels& stored,
                            const std::vector<Rect>& regions) {
  const Sheet sheet(regions.empty() ? without_ground(tesseract, stored) : stored, regions);
  Attempt best = attempt_on(tesseract, sheet.straightened(true));
  const Legibility first(best.found.lines);
  if (const int quarters = first.is_good() ? 0 : better_turn(tesseract, best)) {
    const int so_far = pages::quarter_turn_of(-best.sheet.angle()) / 90;
    Attempt other =
        attempt_on(tesseract, sheet.turned((so_far + quarters) % 4).straightened(false));
    if (Legibility(other.found.lines).sure > first.sure) best = std::move(other);
  }
  return as_stored(std::move(best), stored);
}

}  // namespace verbatim::recognizer
