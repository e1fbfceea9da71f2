#include "pages/recognized_lines.hpp"

#include <algorithm>
#include <cmath>

#include "layout/unicode.hpp"
#include "pages/upright.hpp"

namespace verbatim::pages {
namespace {

using layout::frame_of;

// All in sizes of type. A wider gap may be that between two columns.
constexpr float widest_gap = 1.3F;
// A PDF's box has these around the baseline, whatever the letters, and some room at each side.
constexpr float ascent = 0.8F;
constexpr float descent = 0.2F;
constexpr float side_bearing = 0.05F;
// A size is guessed from a few letters. One that is this near to the usual size is taken for that.
constexpr float error_of_size = 0.17F;

// Finds the recognized words that only repeat typed ones.
class TypedWords {
 public:
  explicit TypedWords(const layout::Page& page) {
    for (const layout::Line& line : page.lines) {
      if (std::abs(std::remainder(line.style.angle, 90)) > steepest_slant) continue;
      for (const layout::Word& word : page.words_of(line)) {
        words_.push_back({word.box, line.style.size});
      }
    }
    if (words_.size() > most_words) words_.resize(most_words);
  }

  // Small words under a large stamp are the scan's own.
  [[nodiscard]] bool cover(const Rect& box) const {
    constexpr float greatest_contrast = 3;
    return std::ranges::any_of(words_, [&](const Typed& typed) {
      const Rect shared = typed.box.shared(box);
      const bool overlaps =
          typed.box.holds(box.middle_x(), box.middle_y()) ||
          (shared.width() > box.width() / 4 && shared.height() > box.height() / 2);
      return overlaps && (typed.size < largest_plain_type ||
                          typed.size < greatest_contrast * std::min(box.width(), box.height()));
    });
  }

 private:
  static constexpr std::size_t most_words = 20'000;  // They are compared in pairs.
  // In degrees. Text may follow the skew of a scan, but the bounds of a steep word hold others.
  static constexpr double steepest_slant = 5;
  static constexpr float largest_plain_type = 18;  // In points.

  struct Typed {
    Rect box;
    float size;
  };

  std::vector<Typed> words_;
};

// With all that is typed on it. Its pictures are the scan, and so no figures.
void turn_page(layout::Page& page, int degrees) {
  const Straightening turn(degrees, page.width, page.height);
  for (layout::Word& word : page.words) word.box = turn.matrix().apply(word.box);
  for (layout::Line& line : page.lines) {
    line.style.angle = static_cast<std::int16_t>((line.style.angle + 360 - degrees) % 360);
    const layout::Point shift =
        frame_of(line.style.angle).apply(layout::Point{turn.matrix().e, turn.matrix().f});
    line.box = layout::Matrix{.e = shift.x, .f = shift.y}.apply(line.box);
    line.baseline += static_cast<float>(shift.y);
  }
  page.width = turn.width();
  page.height = turn.height();
  page.pictures.clear();
  page.fills.clear();
  page.rules.clear();
}

bool reads_right_to_left(std::span<const Ink> words) {
  return words.size() > 1 ? words.back().box.x0 < words.front().box.x0
                          : layout::is_right_to_left(layout::first_character(words[0].text));
}

class LineMaker {
 public:
  LineMaker(const Transcript& shown, std::uint32_t part, layout::Page& page, PageBytes& bytes)
      : shown_(shown), in_points_(shown), part_(part), page_(page), bytes_(bytes) {
    in_points_.scale_to(page.width, page.height);
    usual_size_ = usual_size(in_points_);
    if (usual_size_ == 0) usual_size_ = 10;
  }

  void add_all() {
    for (const layout::Word& word : page_.words) bytes_.boxes.push_back(word.box);
    const bool is_scan = in_points_.word_count() > 2 * page_.words.size() ||
                         page_.words.size() < most_words_of_stamps;
    const double angle = is_scan ? angle_of(in_points_) : 0;
    const Straightening straightening(angle, page_.width, page_.height);
    bytes_.turn = quarter_turn_of(angle);
    if (is_scan) turn_page(page_, bytes_.turn);
    for (std::size_t index = 0; index < shown_.lines.size(); ++index) {
      add_line(index, quarter_turn_of(shown_.lines[index].angle - angle), straightening);
    }
    for (const Rect& bounds : in_points_.rules) add_rule(straightening.apply(bounds));
  }

 private:
  static constexpr std::size_t most_words_of_stamps = 20;

  void add_rule(Rect box) {
    if (box.width() >= box.height()) {
      box.y0 = box.y1 = box.middle_y();
    } else {
      box.x0 = box.x1 = box.middle_x();
    }
    page_.rules.push_back(box);
  }

  // It is cut wherever a PDF's would be.
  void add_line(std::size_t index, int angle, const Straightening& straightening) {
    std::vector<Ink> inks;
    std::vector<const RecognizedWord*> words;
    const std::vector<RecognizedWord>& in_points = in_points_.lines[index].words;
    for (std::size_t at = 0; at < in_points.size(); ++at) {
      words.push_back(&shown_.lines[index].words[at]);
      inks.push_back(
          {words.back()->text, frame_of(angle).apply(straightening.apply(in_points[at].box))});
    }
    if (inks.empty()) return;
    const Type whole = settled(type_of(inks));
    for (std::size_t first = 0, end = 1; first < inks.size(); ++end) {
      if (end < inks.size() && follows(inks[end - 1].box, inks[end].box, whole.size)) continue;
      const auto piece = std::span(inks).subspan(first, end - first);
      add_piece(piece, std::span(words).subspan(first), type_within(whole, piece), angle);
      first = end;
    }
  }

  [[nodiscard]] Type settled(Type type) const {
    if (type.size == 0 || std::abs(type.size / usual_size_ - 1) < error_of_size) {
      type.size = usual_size_;
    }
    type.size = std::max(std::round(2 * type.size) / 2, 1.0F);
    return type;
  }

  // That of the whole line, which rests on more words, unless the piece is plainly set otherwise.
  [[nodiscard]] Type type_within(Type whole, std::span<const Ink> piece) const {
    const Type own = type_of(piece);
    if (own.size == 0) return whole;
    const bool is_alike = std::abs(own.baseline - whole.baseline) < whole.size / 2 &&
                          std::abs(own.size / whole.size - 1) < 2 * error_of_size;
    return is_alike ? whole : settled(own);
  }

  static bool follows(const Rect& last, const Rect& next, float size) {
    const Rect shared = last.shared(next);
    return shared.width() > -widest_gap * size && shared.height() > -size;
  }

  void add_piece(std::span<const Ink> inks, std::span<const RecognizedWord* const> words, Type type,
                 int angle) {
    layout::Line line{.baseline = type.baseline,
                      .style = {.size = type.size,
                                .angle = static_cast<std::int16_t>(angle),
                                .is_bold = true,
                                .is_estimated = true},
                      .first_word = static_cast<std::uint32_t>(page_.words.size()),
                      .word_count = static_cast<std::uint32_t>(inks.size()),
                      .is_right_to_left = reads_right_to_left(inks)};
    for (std::size_t at = 0; at < inks.size(); ++at) {
      const Rect box{inks[at].box.x0 - side_bearing * type.size, type.baseline - ascent * type.size,
                     inks[at].box.x1 + side_bearing * type.size,
                     type.baseline + descent * type.size};
      line.box = at == 0 ? box : line.box.joined(box);
      line.style.is_bold = line.style.is_bold && words[at]->is_bold;
      const bool is_joined = at > 0 &&
                             layout::is_unspaced(layout::last_character(inks[at - 1].text)) &&
                             layout::is_unspaced(layout::first_character(inks[at].text));
      add_word(*words[at], frame_of(-angle).apply(box), is_joined);
    }
    page_.lines.push_back(line);
  }

  void add_word(const RecognizedWord& word, const Rect& box, bool is_joined) {
    page_.words.push_back({.box = box,
                           .text_start = static_cast<std::uint32_t>(page_.text.size()),
                           .text_size = static_cast<std::uint32_t>(word.text.size()),
                           .is_joined = is_joined,
                           .is_bold = word.is_bold});
    page_.text += word.text;
    bytes_.words.push_back({.part = part_,
                            .first_letter = static_cast<std::uint32_t>(bytes_.letters.size()),
                            .letter_count = static_cast<std::uint32_t>(word.letters.size()),
                            .is_recognized = true,
                            .confidence = static_cast<std::int8_t>(word.confidence.value_or(-1))});
    bytes_.letters.insert(bytes_.letters.end(), word.letters.begin(), word.letters.end());
    bytes_.boxes.push_back(word.box);
  }

  const Transcript& shown_;
  Transcript in_points_;
  std::uint32_t part_;
  layout::Page& page_;
  PageBytes& bytes_;
  float usual_size_ = 0;
};

}  // namespace

bool add_recognized_lines(const Transcript& transcript, std::uint32_t part, layout::Page& page,
                          PageBytes& bytes) {
  const TypedWords typed(page);
  const layout::Matrix to_points{.a = page.width / transcript.width,
                                 .d = page.height / transcript.height};
  Transcript rest = transcript;
  for (RecognizedLine& line : rest.lines) {
    std::erase_if(line.words, [&](const RecognizedWord& word) {
      return typed.cover(to_points.apply(word.box));
    });
  }
  if (rest.word_count() == 0) return false;
  LineMaker(rest, part, page, bytes).add_all();
  return true;
}

}  // namespace verbatim::pages
