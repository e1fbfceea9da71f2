// A sheet as tables of the cells that hold something, however far apart they lie.
#pragma once

#include <functional>

#include "office/flow/flow.hpp"
#include "office/sheet/tables.hpp"

namespace verbatim::office {

// What a file says of a sheet's cells.
struct Grid {
  std::vector<SheetCell> cells;             // In the order of their addresses.
  std::vector<CellAddress> stated_headers;  // Where each named table or filter starts.
  std::function<Span(const SheetCell&)> span_of;
  std::function<CellTraits(const SheetCell&)> traits_of;
  std::function<bool(const SheetCell&)> is_bold;
  std::function<std::size_t(const SheetCell&)> style_of;  // Equal for cells of one style.
  std::function<void(const SheetCell&)> write;            // Gives the Flow what a cell shows.
};

void warn_of_formula_without_value(Flow& flow, Span cell);

class Sheet {
 public:
  // Writes the heading, which is the attribute `name` of `element`.
  Sheet(Flow& flow, Element element, std::string_view name, bool is_hidden);
  // The same for a name at `span`, which `write_name` gives to the Flow.
  Sheet(Flow& flow, std::string name, std::optional<Span> span, bool is_hidden,
        const std::function<void()>& write_name);

  // The cells of hidden columns come last, so that each row before reads as it is seen.
  void write_tables(Grid grid) const;

  // These name the place of what follows: "Fees!B7, comment" or "Fees, drawing". They also say
  // whether it is hidden, and so no main content.
  void place(const SheetCell& cell, std::string_view what = {}) const;
  void place(std::string_view what) const;

  HiddenLines hidden_rows;
  HiddenLines hidden_columns;

 private:
  class ColumnView;

  void write_columns(std::span<SheetCell> cells, const ColumnView& view, const Grid& grid) const;
  void write_rows(const SheetTable& table, const ColumnView& view, const Grid& grid) const;
  void finish_place(std::string_view what, std::string_view hidden) const;

  Flow& flow_;
  std::string name_;
  std::string prefix_;  // Of its cells, as a formula would have it.
  bool is_hidden_;
  mutable std::string place_;  // Room to put a place together, which every cell needs.
};

}  // namespace verbatim::office
