// What the cells of a workbook show.
#pragma once

#include <map>

#include "office/sheet/cell.hpp"
#include "office/sheet/number_format.hpp"
#include "package/opc.hpp"

namespace verbatim::office::xlsx {

// Each `cell` is an x:c.
class Cells {
 public:
  // `relationships` are those of the workbook.
  Cells(Flow& flow, Element workbook, const package::Relationships& relationships);

  // A sheet may leave its zeros blank.
  void set_shows_zeros(bool shows_zeros) { shows_zeros_ = shows_zeros; }

  // Warns if it lacks one that a reader would see.
  bool has_value(Element cell);
  [[nodiscard]] CellTraits traits_of(Element cell) const;
  [[nodiscard]] bool is_bold(Element cell) const { return style_of(cell).is_bold; }
  void write(Element cell, std::uint32_t link);

 private:
  struct Style {
    const NumberFormat* format;
    Look look;
    bool is_bold = false;
  };

  void read_styles(Element styles);
  [[nodiscard]] Style style_of(Element cell) const;
  // The x:is or x:si of a cell whose type is `type`, or none.
  [[nodiscard]] Element string_of(Element cell, std::string_view type) const;
  void write_text(Element cell, std::string_view type, const Look& look);
  void write_iso_date(Element value, const NumberFormat& format, const Look& look);

  Flow& flow_;
  Epoch epoch_;
  std::vector<Element> shared_strings_;
  std::vector<std::size_t> blank_strings_;  // Their indexes, ascending.
  std::map<std::int32_t, NumberFormat> formats_;
  NumberFormat general_{"General"};
  std::vector<Style> styles_;
  bool shows_zeros_ = true;
  bool has_warned_of_styles_ = false;
};

}  // namespace verbatim::office::xlsx
