// The plugin that every run loads. It only detects, so it needs none of layout.
#include "image/adapter.hpp"

VERBATIM_PLUGIN_FRONT(verbatim::image::Image, "readers/image.so")
