// A chart, which lies in a member of its own with a copy of the data that it is drawn from.
#pragma once

#include <string>
#include <unordered_set>

#include "office/flow/flow.hpp"

namespace verbatim::office::ooxml {

// The names of the sheets whose cells a reader sees. A chart does not repeat what they hold.
using ShownSheets = std::unordered_set<std::string>;

// A figure with the chart's titles, a table with a row for each series, and its text boxes.
// `member` is null if the package lacks it, and `sheets` unless the chart is in a workbook.
void write_chart(Flow& flow, const Member* member, Span reference, const ShownSheets* sheets);

}  // namespace verbatim::office::ooxml
