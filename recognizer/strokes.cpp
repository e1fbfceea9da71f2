#include "strokes.hpp"

#include <algorithm>

namespace verbatim::recognizer {
namespace {

// In pixels.
struct RuleShape {
  int length;
  int piece;  // A rule may be broken, by gaps up to `thickness`, into pieces that no letter has.
  int thickness;
};

// The runs of ink along one direction. Widening them first lets them slope a little.
Pixels thin_runs(const Pixels& ink, bool is_level, const RuleShape& shape) {
  const auto brick = [&](auto operation, const Pixels& from, int along, int across) {
    return Pixels(is_level ? operation(nullptr, from, along, across)
                           : operation(nullptr, from, across, along));
  };
  const Pixels pieces = brick(pixOpenCompBrick, brick(pixDilateBrick, ink, 1, 3), shape.piece, 1);
  const Pixels runs =
      brick(pixOpenCompBrick, brick(pixCloseBrick, pieces, shape.thickness, 1), shape.length, 1);
  const Pixels thick = brick(pixDilateBrick, brick(pixOpenBrick, runs, 1, shape.thickness), 1, 3);
  return Pixels(pixSubtract(nullptr, runs, thick));
}

// A stroke of width w has w pixels for each one on its left or upper edge.
float stroke_width(const Pixels& ink) {
  int edges = 0;
  for (const auto& [right, down] : {std::pair(1, 0), std::pair(0, 1)}) {
    const Pixels moved(pixTranslate(nullptr, ink, right, down, L_BRING_IN_WHITE));
    edges += Pixels(pixSubtract(nullptr, ink, moved)).ink();
  }
  return edges == 0 ? 0 : static_cast<float>(ink.ink()) / static_cast<float>(edges);
}

float middle_of(std::vector<float> numbers) {
  std::ranges::sort(numbers);
  return numbers.empty() ? 0 : numbers[(numbers.size() - 1) / 2];
}

}  // namespace

Ruling find_rules(const Pixels& ink, float line_height) {
  // In heights of a line. A large heading has strokes that are three long, but they are thick.
  constexpr float least_level = 5;
  constexpr float least_upright = 3;
  constexpr float level_piece = 2;
  constexpr float upright_piece = 1.1F;
  constexpr float thickest = 0.2F;
  const auto pixels = [&](float heights) { return static_cast<int>(heights * line_height) + 4; };
  Ruling ruling{Pixels(pixCreateTemplate(ink)), {}};
  for (const bool is_level : {true, false}) {
    const int length = pixels(is_level ? least_level : least_upright);
    const Pixels runs = thin_runs(
        ink, is_level, {length, pixels(is_level ? level_piece : upright_piece), pixels(thickest)});
    for (const Rect& box : runs.blots()) {
      const float along = is_level ? box.width() : box.height();
      if (along >= static_cast<float>(length)) ruling.rules.push_back(box);
    }
    // A rule that slopes ends in a sliver, which is too short to be found.
    const int sliver = pixels(0.2F);
    pixOr(ruling.marks, ruling.marks,
          Pixels(pixDilateBrick(nullptr, runs, is_level ? sliver : 3, is_level ? 3 : sliver)));
  }
  return ruling;
}

std::vector<Rect> find_grids(const Ruling& ruling, float line_height) {
  constexpr std::ptrdiff_t least_level_rules = 3;  // A frame has two.
  std::vector<Rect> grids;
  for (const Rect& box : ruling.marks.blots()) {
    if (box.height() < 2 * line_height) continue;
    const auto runs_across = [&](const Rect& rule) {
      return rule.width() > box.width() / 2 && box.holds(rule.middle_x(), rule.middle_y());
    };
    const auto holds_it = [&](const Rect& grid) {
      return grid.holds(box.middle_x(), box.middle_y());
    };
    if (box.width() > 5 * line_height &&
        std::ranges::count_if(ruling.rules, runs_across) >= least_level_rules &&
        std::ranges::none_of(grids, holds_it)) {
      grids.push_back(box);
    }
  }
  return grids;
}

bool has_dark_bar(const Pixels& ink, float line_height) {
  const auto side = static_cast<int>(line_height * 0.6F) + 2;
  return Pixels(pixOpenCompBrick(nullptr, ink, side, side)).ink() > 0 ||
         Pixels(pixOpenCompBrick(nullptr, ink, 4 * side, side / 4 + 2)).ink() > 0;
}

void mend_bullets(std::vector<pages::RecognizedLine>& lines, const Pixels& ink) {
  constexpr double least_fill = 0.68;  // A disc has 0.79 of its box, and no letter as much.
  for (pages::RecognizedLine& line : lines) {
    if (line.words.size() < 2) continue;
    pages::RecognizedWord& first = line.words.front();
    const Rect box = first.box.shared(ink.bounds());
    const float next = line.words[1].box.height();
    const bool is_round = std::abs(box.width() - box.height()) <= box.height() / 4 &&
                          box.height() > std::max(next / 4, 3.0F) && box.height() < 0.8F * next;
    if (is_round && ink.cropped(box).share_of_ink() > least_fill) first.text = "•";
  }
}

void mark_bold(std::vector<pages::RecognizedLine>& lines, const Pixels& ink) {
  constexpr float bolder = 1.3F;
  std::vector<float> of_words;
  std::vector<float> of_lines;
  for (const pages::RecognizedLine& line : lines) {
    std::vector<float> widths;
    for (const pages::RecognizedWord& word : line.words) {
      const Rect box = word.box.shared(ink.bounds());
      if (box.width() >= 1 && box.height() >= 1) widths.push_back(stroke_width(ink.cropped(box)));
    }
    of_words.insert(of_words.end(), widths.begin(), widths.end());
    of_lines.push_back(middle_of(std::move(widths)));
  }
  const float usual = middle_of(std::move(of_words));
  for (std::size_t at = 0; at < lines.size(); ++at) {
    for (pages::RecognizedWord& word : lines[at].words)
      word.is_bold = of_lines[at] > bolder * usual;
  }
}

}  // namespace verbatim::recognizer
