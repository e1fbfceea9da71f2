// A sheet as a table of the cells that hold something, however far apart they lie.
#pragma once

#include <compare>
#include <functional>
#include <span>

#include "office/flow/flow.hpp"

namespace verbatim::office {

// Both count from 0.
struct CellAddress {
  // Of "B7" or "$B$7". What follows it, such as ":C9", is not read.
  static std::optional<CellAddress> parse(std::string_view reference);

  std::int32_t row;
  std::int32_t column;

  friend auto operator<=>(const CellAddress&, const CellAddress&) = default;
};

struct SheetCell {
  CellAddress address;
  Element element;
  std::int32_t row_span = 1;
  std::int32_t column_span = 1;
};

void warn_of_formula_without_value(Flow& flow, Element cell);

class Sheet {
 public:
  // Writes the heading, which is the attribute `name` of `element`.
  Sheet(Flow& flow, Element element, std::string_view name);

  // `cells` are in the order of their addresses. `is_text` tells a label from a value, and `write`
  // gives the Flow what a cell shows.
  void write_table(std::span<const SheetCell> cells, const std::function<bool(Element)>& is_text,
                   const std::function<void(const SheetCell&)>& write) const;

  // These name the place of what follows: "Fees!B7", "Fees!B7, comment" or "Fees, footer".
  void place(CellAddress address, std::string_view what = {}) const;
  void place(std::string_view what) const;

 private:
  Flow& flow_;
  std::string name_;
  std::string prefix_;  // Of its cells, as a formula would have it.
};

}  // namespace verbatim::office
