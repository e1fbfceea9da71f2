// The data of a chart, alike for those of ECMA-376 21.2 and for the newer kinds of Office 2016.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "office/sheet/number_format.hpp"

namespace verbatim::office::ooxml {

struct ChartPoint {
  std::int32_t index;
  Element value;
  std::shared_ptr<const NumberFormat> format;    // Null for text.
  std::vector<std::vector<Element>> label = {};  // What its author wrote beside it: lines of runs.
  double unit = 1;                               // It is shown as a multiple of this.
};

// In the order of their indexes, each of which it has once.
using ChartRow = std::vector<ChartPoint>;

struct ChartSeries {
  std::vector<Element> name;
  std::vector<ChartRow> categories;  // A row for each level, the outermost first. Or the x values.
  std::vector<ChartRow> values;      // Those of a bubble chart are followed by the sizes.
  Element formula;                   // The cells that its values are copied from, if any.
  bool takes_categories = false;  // It states none, and is drawn over those of the series before.
  // It shows what those cells do not: typed words, or numbers in another form.
  bool adds_to_cells = false;
};

// `chart` is the root of its member.
std::vector<ChartSeries> series_of(Element chart);

}  // namespace verbatim::office::ooxml
