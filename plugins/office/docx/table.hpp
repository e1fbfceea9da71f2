// Where the cells of a Word table stand in its grid, and how each is formatted.
#pragma once

#include <cstdint>
#include <vector>

#include "office/docx/styles.hpp"
#include "office/flow/table_plan.hpp"

namespace verbatim::office::docx {

class TableGrid {
 public:
  TableGrid(Element table, Styles& styles, const Colours& colours);

  // It lacks the cells that are deleted, or merged into another.
  [[nodiscard]] const TablePlan& plan() const { return plan_; }
  // `planned` is the plan's entry for `cell`.
  [[nodiscard]] CellFormat format_of(Element cell, const TableCell& planned) const;
  [[nodiscard]] bool is_floating() const { return is_floating_; }

  // What a w:tr or a w:tc is to the table.
  enum class Membership : std::uint8_t { stray, left_out, shown };
  [[nodiscard]] Membership membership_of(Element element) const;

 private:
  using Entry = std::pair<std::uint32_t, Membership>;  // With the number of its element.

  // What a cell's format depends on.
  struct Place {
    std::int64_t index;  // Among the cells of its row.
    bool is_last;
    bool is_in_header;
    Paint row_shading;
  };

  void add_row(Element row);
  [[nodiscard]] bool is_in(Region region, std::int64_t row, const Place& place) const;
  [[nodiscard]] bool has_option(unsigned option) const { return (options_ & option) != 0; }

  const Colours& colours_;
  const Style* style_;
  Bands bands_;
  unsigned options_;  // Which regions of the style apply.
  Paint shading_;
  bool is_floating_;
  bool starts_with_header_;
  bool has_stated_header_ = false;
  std::int64_t rows_ = 0;
  TablePlan plan_;
  std::vector<Entry> members_;  // In their order.
  std::vector<Place> places_;   // For each cell of the plan.
  // By column: the cell of the plan whose vertical merge has reached the last row.
  std::unordered_map<std::int64_t, std::size_t> merging_;
};

}  // namespace verbatim::office::docx
