// The plugin that every run loads. It only detects.
#include "office/adapter.hpp"

VERBATIM_PLUGIN_FRONT(verbatim::office::Adapters, VERBATIM_READER)
