#pragma once

#include "pdf/document.hpp"
#include "pdf/file/file.hpp"

namespace verbatim::pdf {

// Draws and lays out every page, and declares their streams to `output`. Declines a scan.
Document read_document(File& file, plugin::Output& output);

}  // namespace verbatim::pdf
