// The table in which a chart keeps its data.
#pragma once

#include "office/flow/flow.hpp"

namespace verbatim::office::odf {

// Its cells hold bare values. They are written in the formats of their series and their axis.
// `gives_copy` says whether to write a table that is only a copy of cells elsewhere.
void write_chart_data(Flow& flow, Element table, bool gives_copy);

}  // namespace verbatim::office::odf
