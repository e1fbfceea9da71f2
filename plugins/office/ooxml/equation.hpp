#pragma once

#include <functional>

#include "office/flow/flow.hpp"

namespace verbatim::office::ooxml {

// What an equation needs of the Word document that it stands in.
struct EquationHost {
  // The look that a w:rPr gives. It may be none.
  std::function<Look(Element properties)> look_of = {};
  // Writes what a run holds besides text, such as a symbol or the marker of a note.
  std::function<void(Element content, const Look& look)> write = {};
};

// Writes Office Math on one line, as (a+b)/2, x^2, x_1 and √2. `math` is an m:oMath, or holds some.
void write_equation(Flow& flow, Element math, const EquationHost& host = {});

}  // namespace verbatim::office::ooxml
