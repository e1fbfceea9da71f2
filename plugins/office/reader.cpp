// The library that reads one format. It is built once for each, and loaded when a source needs it.
#include "office/adapter.hpp"

VERBATIM_PLUGIN(verbatim::office::Adapter<verbatim::office::VERBATIM_FORMAT>)
