// What the cells of a workbook show.
#pragma once

#include <map>

#include "office/sheet/grid.hpp"
#include "office/sheet/number_format.hpp"
#include "package/opc.hpp"

namespace verbatim::office::xlsx {

class Cells {
 public:
  // `relationships` are those of the workbook.
  Cells(Flow& flow, Element workbook, const package::Relationships& relationships);

  // Writes the table of a worksheet, whose own `relationships` these are.
  void write_table(const Sheet& sheet, Element worksheet,
                   const package::Relationships& relationships);

 private:
  struct Style {
    const NumberFormat* format;
    Look look;
  };

  void read_styles(Element styles);
  std::vector<SheetCell> gather(Element data);
  bool has_value(Element cell);
  void write(Element cell, std::uint32_t link);
  void write_shared_string(Element value, const Look& look);
  void write_iso_date(Element value, const NumberFormat& format, const Look& look);

  Flow& flow_;
  Epoch epoch_;
  std::vector<Element> shared_strings_;
  std::map<std::int32_t, NumberFormat> formats_;
  NumberFormat general_{"General"};
  std::vector<Style> styles_;
};

}  // namespace verbatim::office::xlsx
