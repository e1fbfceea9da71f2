// SmartArt: a diagram that is drawn from an outline, which lies in a member of its own.
#pragma once

#include "office/flow/flow.hpp"

namespace verbatim::office::ooxml {

// A figure with a nested list, as the diagram's text pane shows it.
void write_smart_art(Flow& flow, Element model);

}  // namespace verbatim::office::ooxml
