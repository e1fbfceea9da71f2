// Word's styles, as far as they decide what the text is.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "office/docx/run_properties.hpp"

namespace verbatim::office::docx {

using word::ParagraphProperties;

// Makes `paragraph` take over what a w:pPr states.
void read_properties(Element properties, const Colours& colours, ParagraphProperties& paragraph);

// The parts of a table that its style formats apart. A later one wins.
enum class Region : std::uint8_t {
  whole,
  odd_columns,
  even_columns,
  odd_rows,
  even_rows,
  first_column,
  last_column,
  first_row,
  last_row,
  top_left,
  top_right,
  bottom_left,
  bottom_right,
};

inline constexpr std::size_t region_count = static_cast<std::size_t>(Region::bottom_right) + 1;

// What the style of a table gives to a cell.
struct CellFormat {
  void read(Element style, const Colours& colours);
  void overlay(const CellFormat& other);

  RunProperties run;
  std::optional<Paint> paragraph_shading;
  std::optional<Paint> shading;
};

// How many rows and columns make one band.
struct Bands {
  void read(Element table_properties);

  std::int32_t rows = 1;
  std::int32_t columns = 1;
};

struct Style {
  ParagraphProperties paragraph;
  RunProperties run;
  std::string list_style;                // The id of the style that puts it in its list.
  std::map<Region, CellFormat> regions;  // Those that the style of a table formats.
  Bands bands;
};

class Styles {
 public:
  Styles(Element styles, const Colours& colours);

  // Each with all that it inherits.
  const Style& with_id(const std::string& id);
  const Style& of_run(Element properties);
  const Style& of_paragraph(Element properties);
  const Style& of_table(Element properties);

  // What holds where no style says otherwise.
  [[nodiscard]] const Style& defaults() const { return defaults_; }

 private:
  [[nodiscard]] Element element_of(std::string_view id) const;
  const Style& named_by(Element reference, const Style& otherwise);
  void read(const std::string& id, Element element, Style& style) const;

  const Colours& colours_;
  // Both by id. A document uses few of the styles that it has.
  std::unordered_map<std::string_view, Element> elements_;
  std::unordered_map<std::string, Style> resolved_;
  Style defaults_;
  Style plain_;
  Style default_paragraph_;
  Style default_table_;
};

}  // namespace verbatim::office::docx
