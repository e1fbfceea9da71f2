// The library that reads the formats. It is loaded when a source needs it.
#include "office/adapter.hpp"

VERBATIM_PLUGIN(verbatim::office::Adapters)
