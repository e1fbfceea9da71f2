// What the styles of a spreadsheet say beyond the look of text: which sheets are shown, and how the
// values of cells are.
#pragma once

#include <unordered_map>

#include "office/sheet/number_format.hpp"

namespace verbatim::office::odf {

struct CellFormat {
  NumberFormat numbers{"General"};
  bool hides_numbers = false;
  bool hides_text = false;
  bool hides_when_protected = false;
};

class SheetStyles {
 public:
  // Each is the root of a member.
  SheetStyles(Element common, Element own);

  [[nodiscard]] bool hides_sheet(Element table) const;
  // That of a cell style, with what it inherits.
  const CellFormat& format_of(const std::string& name);

 private:
  using ByName = std::unordered_map<std::string, Element>;

  ByName table_styles_;
  ByName cell_styles_;
  ByName data_styles_;
  std::unordered_map<std::string, CellFormat> formats_;
  CellFormat plain_;
};

}  // namespace verbatim::office::odf
