// The rows of the body. A rule always parts two. Between rules, a line starts a row unless it looks
// wrapped, and two figures above each other are never one cell where that can be told.
#include <algorithm>
#include <utility>

#include "layout/tables/structure.hpp"
#include "layout/unicode.hpp"

namespace verbatim::layout::tables {
namespace {

// Rows of text that overlap in height, as cells do that are centred beside each other.
struct Tier {
  std::size_t first_row;
  std::size_t last_row;
  std::vector<const Phrase*> phrases;  // From the top, then from the left.
  bool is_ruled = false;               // Above it.
  bool starts_row = false;
  bool is_plainly_new = false;  // It has a label, and the cells above it had ended.
};

// Whether a line ends where no cell would: in a comma, a hyphen or a word such as "of".
bool ends_open(const Phrase& line) {
  constexpr std::size_t longest_particle = 3;
  const std::string_view word = line.tokens.back().text;
  if (line.is_value() && word != "=") return false;
  if (std::string_view(",-/&=+").find(word.back()) != std::string_view::npos) return true;
  return line.tokens.size() > 2 && word.size() > 1 && word.size() <= longest_particle &&
         std::ranges::all_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool is_closed(const Phrase& line) {
  return line.tokens.back().is_leader || line.tokens.back().text.ends_with(':');
}

bool is_bracketed(const Phrase& line) { return line.tokens.front().text.starts_with('('); }

class BodyBuilder {
 public:
  explicit BodyBuilder(Grid& grid)
      : grid_(grid),
        limits_(grid.limits),
        first_(grid.columns.size()),
        last_(grid.columns.size()),
        line_starts_(grid.columns.size()) {}

  std::vector<std::size_t> run() {
    find_tiers();
    if (tiers_.empty()) return {};
    measure_steps();
    std::vector<std::span<Tier>> bands;
    for (std::size_t at = 0; at < tiers_.size(); ++at) {
      if (at == 0 || tiers_[at].is_ruled) bands.emplace_back(&tiers_[at], 0);
      bands.back() = {bands.back().data(), bands.back().size() + 1};
    }
    std::size_t divided = 0;
    for (const std::span<Tier> band : bands) divided += divide(band) ? 1 : 0;
    // Where rules part most rows, they part all but those that plainly hold figures of their own.
    if (bands.size() > 2 && 2 * divided <= bands.size()) {
      for (const std::span<Tier> band : bands) {
        if (has_several_records(band)) continue;
        for (Tier& tier : band.subspan(1)) tier.starts_row = false;
      }
    }
    return add_cells();
  }

 private:
  void forget_row() {
    std::ranges::fill(first_, nullptr);
    std::ranges::fill(last_, nullptr);
  }

  void remember(const Phrase& phrase) {
    const Phrase*& first = first_[phrase.first_column];
    if (first == nullptr || (first->is_value() && !phrase.is_value())) first = &phrase;
    const Phrase* before = std::exchange(last_[phrase.first_column], &phrase);
    const bool is_same_line = before != nullptr && before->baseline > phrase.middle_y();
    if (!is_same_line) line_starts_[phrase.first_column] = phrase.x0;
  }

  // Whether it is a figure below a cell that is one.
  [[nodiscard]] bool clashes(const Phrase& phrase) const {
    const Phrase* above = first_[phrase.first_column];
    return above != nullptr && above->is_value() && phrase.is_value() &&
           above->baseline < phrase.middle_y();
  }

  void find_tiers() {
    for (std::size_t at = grid_.head_size; at < grid_.rows.size(); ++at) {
      const TextRow& row = grid_.rows[at];
      const bool is_ruled = grid_.is_ruled_above(at);
      const bool overlaps =
          !tiers_.empty() && !is_ruled &&
          step_between(grid_.rows[at - 1], row) < limits_.overlapping_step &&
          std::ranges::none_of(row.phrases, [&](const Phrase& phrase) { return clashes(phrase); });
      if (!overlaps) {
        tiers_.push_back({at, at, {}, is_ruled});
        forget_row();
      }
      tiers_.back().last_row = at;
      for (const Phrase& phrase : row.phrases) {
        tiers_.back().phrases.push_back(&phrase);
        remember(phrase);
      }
    }
  }

  [[nodiscard]] float step_to(const Tier& tier) const {
    return step_between(grid_.rows[tier.first_row - 1], grid_.rows[tier.first_row]);
  }

  // If the lines of a cell are closer than rows are, the steps tell the two apart.
  void measure_steps() {
    std::vector<float> steps;
    std::vector<float> to_full_rows;
    for (const Tier& tier : std::span(tiers_).subspan(1)) {
      steps.push_back(std::max(step_to(tier), limits_.tightest_step));
      if (!tier.is_ruled && tier.phrases.size() > 1 && tier.phrases.front()->first_column == 0) {
        to_full_rows.push_back(step_to(tier));
      }
    }
    widest_wrap_ = std::min(widest_of_tight(std::move(steps)), limits_.wrapping_step);
    const auto is_padded = [&](float step) { return step > widest_wrap_; };
    are_rows_padded_ =
        2 * std::ranges::count_if(to_full_rows, is_padded) > std::ssize(to_full_rows);
  }

  // In a scan, the tightest step may be an error of measure.
  [[nodiscard]] float widest_of_tight(std::vector<float> steps) const {
    if (steps.empty()) return HUGE_VALF;
    std::ranges::sort(steps);
    if (!tiers_.front().phrases.front()->tokens.front().line->style.is_estimated) {
      return steps.front() + limits_.row_padding;
    }
    return steps[steps.size() / 4] + limits_.estimated_row_padding;
  }

  // Whether the first word of `phrase` had no room on the line above.
  [[nodiscard]] bool had_no_room(const Phrase& above, const Phrase& phrase) const {
    const Column& column = grid_.columns[above.first_column];
    const Token& word = phrase.tokens.front();
    const bool is_cut_anywhere = is_unspaced(first_character(word.text));
    const float needed = is_cut_anywhere ? 2 * phrase.size : word.x1 - word.x0 + phrase.size;
    const float start = line_starts_[above.first_column];
    const float indent =
        above.lines_up(column.x0, column.x1, limits_.alignment) ? 0 : start - column.x0;
    return indent + above.x1 - start + needed > column.x1 - column.x0;
  }

  [[nodiscard]] bool looks_wrapped(const Phrase& phrase) const {
    const Phrase& first = *first_[phrase.first_column];
    const Phrase& above = *last_[phrase.first_column];
    if (above.is_bold != phrase.is_bold || is_closed(above)) return false;
    const bool goes_on = ends_open(above) || (is_bracketed(phrase) && !is_bracketed(first)) ||
                         (phrase.starts_in_lower_case() && first.starts_in_upper_case());
    return (goes_on || are_rows_padded_) && had_no_room(above, phrase);
  }

  // `below` are its phrases that stand below text, from the left.
  [[nodiscard]] bool goes_on_without_label(std::span<const Phrase* const> below) const {
    if (below.size() == 1 || looks_wrapped(*below.front())) return true;
    return std::ranges::all_of(below, [&](const Phrase* phrase) {
      const Phrase& above = *last_[phrase->first_column];
      const bool is_text = above.tokens.size() > (phrase->starts_in_lower_case() ? 1 : 2);
      return ends_open(above) || (is_text && had_no_room(above, *phrase));
    });
  }

  // A label with nothing beside it ends the one above, unless it heads what follows.
  [[nodiscard]] bool ends_label(const Phrase& line, bool is_last) const {
    const Phrase& above = *last_[0];
    const bool is_indented = line.x0 > above.x0 + limits_.widest_space * line.size;
    return above.is_bold == line.is_bold && !is_closed(above) && had_no_room(above, line) &&
           (is_last || line.starts_in_lower_case() || (is_indented && above.tokens.size() > 2));
  }

  [[nodiscard]] bool goes_on(const Tier& tier, bool is_last) const {
    if (step_to(tier) > limits_.wrapping_step) return false;
    std::vector<const Phrase*> below;
    bool has_label = false;
    for (const Phrase* phrase : tier.phrases) {
      const Phrase* above = last_[phrase->first_column];
      has_label = has_label || phrase->first_column == 0;
      if (above == nullptr) continue;
      const bool is_new_figure = phrase->kind == Kind::figure && tier.phrases.size() > 1 &&
                                 !ends_open(*above) && !is_bracketed(*phrase);
      if (clashes(*phrase) || (is_new_figure && !had_no_room(*above, *phrase))) return false;
      below.push_back(phrase);
    }
    std::ranges::stable_sort(below, {}, &Phrase::first_column);
    if (step_to(tier) > widest_wrap_) {
      return (!has_label || tier.phrases.size() == 1) && !below.empty() &&
             below.front()->starts_in_lower_case() &&
             first_[below.front()->first_column]->starts_in_upper_case() &&
             looks_wrapped(*below.front());
    }
    // A label of its own heads the rows below it, unless their own labels are missing.
    if (below.empty()) return !has_label || tier.phrases.size() > 1 || are_rows_padded_;
    if (below.front()->first_column > 0) {
      return has_label ? looks_wrapped(*below.front()) : goes_on_without_label(below);
    }
    if (!looks_wrapped(*below.front()))
      return tier.phrases.size() == 1 && ends_label(*below.front(), is_last);
    return are_rows_padded_ || std::ranges::all_of(below, [&](const Phrase* phrase) {
             return had_no_room(*last_[phrase->first_column], *phrase);
           });
  }

  [[nodiscard]] bool follows_ended_cells(const Tier& tier) const {
    const Phrase& label = *tier.phrases.front();
    const Phrase& text = *tier.phrases.back();
    const Phrase* above = last_[text.first_column];
    if (label.first_column > 0 || text.first_column == 0 || above == nullptr) return false;
    const bool ends_sentence =
        above->tokens.back().text.ends_with('.') && text.starts_in_upper_case();
    return !text.starts_in_lower_case() && (ends_sentence || !had_no_room(*above, text)) &&
           last_[0] != nullptr && !had_no_room(*last_[0], label);
  }

  // Returns whether the band holds rows that are all complete, or that have figures of their own.
  bool divide(std::span<Tier> band) {
    bool are_complete = band.size() > 1;
    for (Tier& tier : band) {
      tier.starts_row = &tier == band.data() || !goes_on(tier, &tier == &band.back());
      tier.is_plainly_new = tier.starts_row && &tier != band.data() && follows_ended_cells(tier);
      if (tier.starts_row) forget_row();
      for (const Phrase* phrase : tier.phrases) remember(*phrase);
      are_complete = are_complete && tier.starts_row && tier.phrases.size() == grid_.columns.size();
    }
    return are_complete || has_several_records(band) ||
           std::ranges::any_of(band, &Tier::is_plainly_new);
  }

  // Rows with figures of their own, or several rows of text that did not wrap.
  [[nodiscard]] bool has_several_records(std::span<const Tier> band) const {
    std::size_t with_figures = 0;
    std::size_t with_text = 0;
    for (const Tier& tier : band) {
      if (!tier.starts_row) continue;
      const auto count = [&](const auto& test) {
        return std::ranges::count_if(tier.phrases, test);
      };
      const auto labels = count([](const Phrase* phrase) { return phrase->first_column == 0; });
      const auto figures = count([](const Phrase* phrase) {
        return phrase->first_column > 0 && phrase->is_value() && !is_bracketed(*phrase);
      });
      if (labels > 0 ? figures > 0 : figures > 1 && figures < std::ssize(tier.phrases))
        ++with_figures;
      if (tier.phrases.size() > 1 && tier.phrases.size() + 1 >= grid_.columns.size() &&
          tier.phrases.back()->first_column > 1) {
        ++with_text;
      }
    }
    return with_figures >= 2 || std::ranges::count_if(band, &Tier::is_plainly_new) >= 2 ||
           (with_text > limits_.least_open_rows && 2 * with_text > band.size());
  }

  std::vector<std::size_t> add_cells() {
    std::vector<std::size_t> tops;
    for (std::size_t at = 0; at < tiers_.size();) {
      tops.push_back(tiers_[at].first_row);
      std::vector<const Phrase*> phrases;
      do {
        std::ranges::copy(tiers_[at].phrases, std::back_inserter(phrases));
      } while (++at < tiers_.size() && !tiers_[at].starts_row);
      add_row(std::move(phrases));
    }
    tops.push_back(grid_.rows.size());
    return tops;
  }

  // A line that overflows stays in the cell where it starts.
  void add_row(std::vector<const Phrase*> phrases) {
    std::ranges::stable_sort(phrases, {}, &Phrase::first_column);
    const std::size_t first_cell = grid_.cells.size();
    for (const Phrase* phrase : phrases) {
      const std::size_t column = phrase->first_column;
      Cell* cell = grid_.cells.size() > first_cell ? &grid_.cells.back() : nullptr;
      if (cell == nullptr || cell->column != column) {
        if (cell != nullptr) cell->column_span = std::min(cell->column_span, column - cell->column);
        cell = &grid_.cells.emplace_back(Cell{.row = grid_.row_count, .column = column});
      }
      cell->column_span = std::max(cell->column_span, phrase->last_column - column + 1);
      cell->phrases.push_back(phrase);
    }
    ++grid_.row_count;
  }

  Grid& grid_;
  const TableThresholds& limits_;
  std::vector<Tier> tiers_;
  // For each column, two lines of its cell in the row at hand: the first with words, or else the
  // first of all; and the last.
  std::vector<const Phrase*> first_;
  std::vector<const Phrase*> last_;
  std::vector<float>
      line_starts_;  // Of the last line, which has several phrases if it is justified.
  float widest_wrap_ = 0;
  bool are_rows_padded_ = false;
};

}  // namespace

std::vector<std::size_t> add_body_cells(Grid& grid) { return BodyBuilder(grid).run(); }

}  // namespace verbatim::layout::tables
