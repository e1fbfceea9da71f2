#pragma once

#include "pages/scans.hpp"
#include "pdf/file/file.hpp"

namespace verbatim::pdf {

// Draws and lays out every page, and declares their streams and transcripts to `output`.
pages::Document read_document(File& file, const pages::Transcripts& transcripts,
                              plugin::Output& output);

}  // namespace verbatim::pdf
