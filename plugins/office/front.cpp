// The plugin that detects one format. It is built once for each.
#include "office/adapter.hpp"

VERBATIM_PLUGIN_FRONT(verbatim::office::Adapter<verbatim::office::VERBATIM_FORMAT>,
                      "readers/" VERBATIM_ID ".so")
