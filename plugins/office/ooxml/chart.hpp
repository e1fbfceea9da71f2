// Graphics that are drawn from data, which lies in a member of its own.
#pragma once

#include "office/flow/flow.hpp"

namespace verbatim::office::ooxml {

// A workbook has the data of its charts in its cells already.
enum class ChartData { given, left_out };

// A figure with the chart's titles, and a table with a row for each series.
void write_chart(Flow& flow, Element chart, ChartData data);

// A figure with a nested list, as the diagram's text pane shows it.
void write_smart_art(Flow& flow, Element model);

}  // namespace verbatim::office::ooxml
