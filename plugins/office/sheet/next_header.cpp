#include "office/sheet/next_header.hpp"

#include <cmath>

namespace verbatim::office {
namespace {

// The header and the last rows of the table above.
class TableAbove {
 public:
  TableAbove(const RowSetting& setting, const TableClues& clues)
      : has_sections_(!setting.rows_above.empty() && setting.rows_above.front().size() == 1) {
    if (setting.header_above != nullptr) header_ = see(*setting.header_above, clues);
    const SheetRows all = setting.rows_above;
    for (const SheetRow& row : all.last(std::min(all.size(), TableBody::rows_sampled))) {
      if (row.size() > 1) rows_.push_back(see(row, clues));
    }
  }

  [[nodiscard]] const SeenRow& header() const { return header_; }
  [[nodiscard]] const std::vector<SeenRow>& rows() const { return rows_; }
  // Whether its rows come under titles of their own.
  [[nodiscard]] bool has_sections() const { return has_sections_ && !header_.empty(); }
  [[nodiscard]] bool ends_in_values() const {
    return !rows_.empty() && count_of(CellTraits::label, rows_.back()) < rows_.back().size();
  }

  [[nodiscard]] bool has_in_header(const SeenCell& cell) const {
    const SeenCell* name = cell_at(cell.column, header_);
    return name != nullptr && name->hash == cell.hash;
  }

  [[nodiscard]] bool ends_before(std::int64_t column) const {
    const auto ends = [&](const SeenRow& row) {
      return row.empty() || row.back().end_column <= column;
    };
    return ends(header_) && std::ranges::all_of(rows_, ends);
  }

  // Above 0 if `row` is written more as the header is, and below 0 if more as the data is.
  [[nodiscard]] int likeness_to_header(const SeenRow& row) const {
    int votes = 0;
    for (const SeenCell& cell : row) {
      votes += vote(cell, &SeenCell::style) + vote(cell, &SeenCell::starts_in_lower_case) +
               vote(cell, &SeenCell::hash);
    }
    return votes;
  }

 private:
  // Only labels are compared, since figures differ from their header in any case.
  template <class Feature>
  [[nodiscard]] int vote(const SeenCell& cell, Feature feature) const {
    const SeenCell* name = cell_at(cell.column, header_);
    if (name == nullptr) return 0;
    bool has_labels = false;
    bool is_as_data = false;
    for (const SeenRow& row : rows_) {
      const SeenCell* datum = cell_at(cell.column, row);
      if (datum == nullptr || datum->kind != CellTraits::label) continue;
      has_labels = true;
      is_as_data |= datum->*feature == cell.*feature;
    }
    const bool is_as_header = name->*feature == cell.*feature;
    if (!has_labels || is_as_header == is_as_data) return 0;
    return is_as_header ? 1 : -1;
  }

  SeenRow header_;
  std::vector<SeenRow> rows_;
  bool has_sections_;
};

class Candidate {
 public:
  Candidate(std::span<const SeenRow> rows, const TableBody& body, const RowSetting& setting,
            const TableClues& clues)
      : rows_(rows),
        names_(rows.back()),
        body_(body),
        setting_(setting),
        above_(setting, clues),
        stands_out_(is_bold(names_) && !is_bold(body.first_row())),
        contrasts_(body.contrasts_with(names_)) {}

  [[nodiscard]] RowRole role() const {
    if (repeats_header() || follows_title_with_date()) return RowRole::header;
    if (rows_.size() == 1 && count_of(CellTraits::year, names_) > 0) return role_of_years();
    if (only_stands_in()) return RowRole::data;
    if (setting_.is_tight()) return header_if(contrasts_ && (stands_out_ || starts_anew()));
    if (stands_out_) return RowRole::header;
    if (contrasts_) return role_over_values();
    if (setting_.kind == RowSetting::within || body_.has_values()) return RowRole::data;
    return role_over_text();
  }

 private:
  static RowRole header_if(bool holds) { return holds ? RowRole::header : RowRole::data; }

  // It has the first name of the header above, or all the others.
  [[nodiscard]] bool repeats_header() const {
    const auto is_repeated = [&](const SeenCell& cell) { return above_.has_in_header(cell); };
    const bool has_first = is_repeated(names_.front());
    const bool has_rest = std::all_of(names_.begin() + 1, names_.end(), is_repeated);
    return contrasts_ ? has_first || (has_rest && names_.size() > 1) : has_first && has_rest;
  }

  [[nodiscard]] bool follows_title_with_date() const {
    return contrasts_ && above_.header().empty() && above_.rows().size() == 1 &&
           is_title_with_date(above_.rows().front()) && !only_stands_in();
  }

  // Whether all that it has over values stands in for one: "TBD", or words in lower case where the
  // header has none.
  [[nodiscard]] bool only_stands_in() const {
    const auto is_over_values = [&](const SeenCell& cell) {
      return cell.column > body_.left() && body_.has_values_in(cell.column);
    };
    const auto is_name = [&](const SeenCell& cell) {
      if (!is_over_values(cell) || cell.sense == CellTraits::stand_in) return false;
      const SeenCell* name = cell_at(cell.column, above_.header());
      return stands_out_ || rows_.size() > 1 || !cell.starts_in_lower_case || name == nullptr ||
             name->starts_in_lower_case;
    };
    return std::ranges::any_of(names_, is_over_values) && std::ranges::none_of(names_, is_name);
  }

  [[nodiscard]] bool has_stand_in() const {
    return std::ranges::any_of(names_, [](const SeenCell& cell) {
      return cell.kind == CellTraits::label && cell.sense == CellTraits::stand_in;
    });
  }

  [[nodiscard]] bool is_wider() const {
    return above_.ends_before(std::min(names_.back().column, body_.right()));
  }

  // With nothing to part them, words over figures are as often data: "Support | Email | Phone"
  // among prices.
  [[nodiscard]] bool starts_anew() const {
    const SeenRow& below = body_.first_row();
    return rows_.size() == 1 && !above_.rows().empty() && !has_stand_in() &&
           count_of(CellTraits::label, below) < below.size() &&
           (above_.likeness_to_header(names_) > 0 || is_wider());
  }

  // Whether the rows around have amounts of about the size of its years.
  [[nodiscard]] bool is_among_like_amounts() const {
    const auto has_the_like = [&](const SeenRow& row) {
      return std::ranges::any_of(names_, [&](const SeenCell& cell) {
        const SeenCell* other = cell_at(cell.column, row);
        return cell.kind == CellTraits::year && other != nullptr &&
               other->kind == CellTraits::figure && 2 * other->number > cell.number &&
               other->number < 2 * cell.number;
      });
    };
    return has_the_like(body_.first_row()) || std::ranges::any_of(above_.rows(), has_the_like);
  }

  // Amounts seldom differ by just 1, and seldom make a run of three.
  [[nodiscard]] RowRole role_of_years() const {
    if (!contrasts_ && !stands_out_) return RowRole::data;
    const std::vector<double> steps = steps_between(CellTraits::year, names_);
    const auto is_one = [](double step) { return std::abs(step) == 1; };
    if (!steps.empty() && std::ranges::all_of(steps, is_one)) return RowRole::header;
    if (names_.front().sense == CellTraits::total) return RowRole::data;
    if (setting_.is_tight() && !stands_out_) return RowRole::data;
    const bool is_set_off = stands_out_ || names_.front().column > body_.left();
    if (is_among_like_amounts() || !are_years_in_a_run(names_)) {
      return is_set_off && !setting_.is_tight() ? RowRole::in_doubt : RowRole::data;
    }
    if (steps.size() > 1 && std::ranges::count(steps, 0) == 0) return RowRole::header;
    if (setting_.is_tight()) return RowRole::in_doubt;
    const bool is_evident = is_set_off || above_.likeness_to_header(names_) > 0;
    return is_evident ? RowRole::header : RowRole::in_doubt;
  }

  [[nodiscard]] RowRole role_over_values() const {
    const int likeness = above_.likeness_to_header(names_);
    if (likeness > 0 || rows_.size() > 1 || is_wider()) return RowRole::header;
    const bool is_like_data =
        likeness < 0 || has_stand_in() || (setting_.has_title && above_.has_sections());
    return is_like_data ? RowRole::in_doubt : RowRole::header;
  }

  // That is a new table if the one above has values, or if it is set well apart.
  [[nodiscard]] RowRole role_over_text() const {
    if (is_bold(above_.header()) || is_field_of_a_form(rows_.front())) return RowRole::data;
    const int likeness = above_.likeness_to_header(names_);
    if (above_.ends_in_values()) return likeness < 0 ? RowRole::in_doubt : RowRole::header;
    if (likeness < 0 || (!setting_.has_title && setting_.gap < 2)) return RowRole::data;
    if (likeness > 0 || above_.header().empty()) return RowRole::header;
    return setting_.has_title ? header_if(!above_.has_sections()) : RowRole::in_doubt;
  }

  std::span<const SeenRow> rows_;
  const SeenRow& names_;
  const TableBody& body_;
  const RowSetting& setting_;
  TableAbove above_;
  bool stands_out_;
  bool contrasts_;
};

}  // namespace

RowRole role_below_table(std::span<const SeenRow> rows, const TableBody& body,
                         const RowSetting& setting, const TableClues& clues) {
  return Candidate(rows, body, setting, clues).role();
}

}  // namespace verbatim::office
