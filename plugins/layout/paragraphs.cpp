#include "layout/paragraphs.hpp"

#include <algorithm>
#include <cmath>

#include "layout/labels.hpp"
#include "layout/rows.hpp"
#include "layout/unicode.hpp"

namespace verbatim::layout {
namespace {

class BreakFinder {
 public:
  BreakFinder(Page& page, const Thresholds& thresholds)
      : page_(page),
        thresholds_(thresholds),
        limits_(thresholds.paragraphs),
        rows_(rows_of(page, thresholds)),
        leading_(usual_leading()) {}

  void run() {
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      const std::span<Line> lines = rows_[at].lines;
      lines.front().before = at == 0 ? Break::paragraph : break_before(at);
      for (std::size_t next = 1; next < lines.size(); ++next) {
        lines[next].before = touch(lines[next - 1], lines[next]) ? Break::none : Break::space;
      }
    }
  }

 private:
  // A third of the steps are shorter, since those between paragraphs are longer.
  [[nodiscard]] float usual_leading() const {
    std::vector<float> steps;
    for (std::size_t at = 1; at < rows_.size(); ++at) {
      const float step = rows_[at].step_from(rows_[at - 1]);
      if (step > limits_.least_step && step < limits_.greatest_step &&
          rows_[at - 1].box.width() > limits_.measured_width * rows_[at].size()) {
        steps.push_back(step);
      }
    }
    if (steps.size() < limits_.measured_rows) return limits_.assumed_leading;
    const auto third = steps.begin() + std::ssize(steps) / 3;
    std::ranges::nth_element(steps, third);
    return std::max(*third, limits_.least_leading);
  }

  // Whether two lines of a row have no space between them. Two figures never become one.
  [[nodiscard]] bool touch(const Line& one, const Line& next) const {
    const char32_t last = last_character(page_.text_of(one));
    const char32_t first = first_character(page_.text_of(next));
    if (one.is_table_row || (is_digit(last) && is_digit(first))) return false;
    // The full stop after a blank that has been filled in.
    if (page_.words[next.first_word].is_joined && (first == '.' || first == ',')) {
      return next.first_word > 0 && is_filler(page_.text_of(page_.words[next.first_word - 1]));
    }
    return std::abs(next.box.x0 - one.box.x1) <
           thresholds_.lines.kern * std::min(one.style.size, next.style.size);
  }

  [[nodiscard]] Break break_before(std::size_t at) const {
    const Row& above = rows_[at - 1];
    const Row& row = rows_[at];
    const Line& last = above.last();
    const Line& line = row.first();
    if (line.is_line_number && last.is_line_number) return Break::space;
    if (line.element != last.element || line.is_table_row != last.is_table_row ||
        line.is_furniture != last.is_furniture || line.is_line_number != last.is_line_number ||
        line.style.angle != last.style.angle || line.is_initial) {
      return Break::paragraph;
    }
    if (line.is_table_row) return Break::line;
    const bool is_full = was_wrapped(at);
    if (line.element == 0 && starts_paragraph(above, row, is_full)) return Break::paragraph;
    if (keeps_own_line(above, row, is_full)) return Break::line;
    const bool is_unbroken = is_unspaced(last_character(page_.text_of(last))) &&
                             is_unspaced(first_character(page_.text_of(line)));
    return is_unbroken ? Break::none : Break::space;
  }

  [[nodiscard]] bool keeps_own_line(const Row& above, const Row& row, bool is_full) const {
    if (ends_with_any(page_.first_word_of(row.first()), U"☐☑☒")) return true;
    const bool has_label = list_label(page_.first_word_of(row.first())).has_value();
    if (has_label && (!is_full || ends_sentence(page_.text_of(above.last())))) return true;
    if (has_fields(above, thresholds_)) {
      return !is_full || has_fields(row, thresholds_) || !is_prose(page_, row.first(), thresholds_);
    }
    if (above.style().is_estimated && (has_fields(row, thresholds_) || is_entry(above)))
      return true;
    if (is_full) return false;
    const bool is_code =
        row.style().is_monospaced && above.style().is_monospaced && !row.style().is_estimated;
    return is_code || row.first().element == 0;
  }

  // A line of a receipt has figures among capitals. Its typewriter's face is not known in a scan.
  [[nodiscard]] bool is_entry(const Row& row) const {
    const std::u32string text = from_utf8(page_.text_of(row.last()));
    return std::ranges::any_of(text, is_digit) && std::ranges::none_of(text, is_lower) &&
           std::ranges::none_of(text, is_unspaced) && !row.last().is_right_to_left;
  }

  // Whether the row before ended because this one's first word had no room on it.
  [[nodiscard]] bool was_wrapped(std::size_t at) const {
    const Row& above = rows_[at - 1];
    const float size = above.size();
    const bool may_be_justified =
        above.box.width() > limits_.measured_width * size && !above.style().is_monospaced;
    float edge = above.end();
    const std::size_t end = std::min(at - 1 + limits_.edge_rows, rows_.size());
    for (std::size_t near = at - std::min(at, limits_.edge_rows); near < end; ++near) {
      const Row& row = rows_[near];
      if (near == at - 1 || row.first().is_furniture != above.first().is_furniture ||
          std::abs(row.start() - above.start()) >= limits_.edge_indent * size ||
          std::abs(row.size() - size) > limits_.size_change * size) {
        continue;
      }
      // Justified rows end together, even if one among them runs over.
      if (may_be_justified && std::abs(row.end() - above.end()) < thresholds_.lines.kern * size)
        return true;
      edge = std::max(edge, row.end());
    }
    const Line& line = rows_[at].first();
    const Word& word = page_.words_of(line).front();
    const float needed = is_unspaced(first_character(page_.text_of(word)))
                             ? limits_.room_for_ideograph * size
                             : Page::box_in(line, word).width();
    return above.box.width() > limits_.wrapped_width * size &&
           above.end() + limits_.room_for_space * size + needed > edge;
  }

  [[nodiscard]] bool starts_paragraph(const Row& above, const Row& row, bool is_full) const {
    const Style& before = above.style();
    const Style& style = row.style();
    const float size = std::max(style.size, before.size);
    const float step = (row.longest->baseline - above.longest->baseline) / size;
    const bool is_spaced = step > leading_ * limits_.spacing;
    const bool is_finished = ends_sentence(page_.text_of(above.last()));
    const char32_t first = first_character(page_.text_of(row.first()));
    const bool goes_on = is_full && !is_finished && is_letter(first) && !is_upper(first);
    if (std::abs(style.size - before.size) > size * limits_.size_change && !before.is_estimated &&
        (!is_full || is_finished || !meet_in_one_size(above, row))) {
      return !goes_on || step < 0 || is_spaced;
    }
    if (step < -limits_.column_rise)
      return !goes_on && !goes_on_in_next_column(above, row, is_full);
    if (is_spaced || row.start() > above.end() || row.end() < above.start()) return true;
    if (style.is_bold != before.is_bold && !is_full) return true;
    if (style.is_monospaced || !is_finished) return false;
    const float indent = (row.start() - above.start()) / size;
    if (std::abs(indent) < limits_.least_indent || std::abs(indent) > limits_.greatest_indent)
      return false;
    // With a hanging indent, as in a bibliography, it is the first row that stands out.
    if (indent < 0) return above.is_wrapped_into();
    return !list_label(page_.first_word_of(above.first())) && (above.is_wrapped_into() || !is_full);
  }

  // A row may have words of two sizes, so those at the break tell.
  [[nodiscard]] bool meet_in_one_size(const Row& above, const Row& row) const {
    const float last = page_.words_of(above.last()).back().box.height();
    const float first = page_.words_of(row.first()).front().box.height();
    return std::abs(last - first) < thresholds_.headings.same_size * first;
  }

  // A sentence may go on there with a name or a figure, too.
  [[nodiscard]] bool goes_on_in_next_column(const Row& above, const Row& row, bool is_full) const {
    return is_full && above.is_wrapped_into() && !ends_sentence(page_.text_of(above.last())) &&
           row.start() > above.end() && row.style().face == above.style().face &&
           is_prose(page_, row.first(), thresholds_) &&
           !names_caption(page_.first_word_of(row.first()));
  }

  static bool names_caption(std::string_view word) {
    return names_figure(word) || names_exhibit(word);
  }

  Page& page_;
  const Thresholds& thresholds_;
  const Thresholds::Paragraphs& limits_;
  std::vector<Row> rows_;
  float leading_;
};

}  // namespace

void find_breaks(Page& page, const Thresholds& thresholds) { BreakFinder(page, thresholds).run(); }

}  // namespace verbatim::layout
