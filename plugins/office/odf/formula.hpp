#pragma once

#include "office/flow/flow.hpp"

namespace verbatim::office::odf {

// Writes a MathML `math` element on one line, by the rules of HTML.
void write_formula(Flow& flow, Element math);

}  // namespace verbatim::office::odf
