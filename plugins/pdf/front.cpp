// The plugin that every run loads. It only detects, so it needs neither qpdf nor FreeType.
#include "pdf/adapter.hpp"

VERBATIM_PLUGIN_FRONT(verbatim::pdf::Pdf, "readers/pdf.so")
