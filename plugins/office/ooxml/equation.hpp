#pragma once

#include "office/flow/flow.hpp"

namespace verbatim::office::ooxml {

// Writes Office Math on one line, as (a+b)/2, x^2, x_1 and √2. `math` is an m:oMath, or holds some.
void write_equation(Flow& flow, Element math);

}  // namespace verbatim::office::ooxml
