// Says why pictures have no text. An adapter only knows that they have no transcript.
#pragma once

#include "ocr/scans.hpp"
#include "plugins/adapter.hpp"

namespace verbatim {

// Whether a decline is about OCR or its limits, and so may not hold another time.
bool is_failure_of_ocr(const Error& decline);

// One for each cause, with its pages.
std::vector<AdapterWarning> warnings_of_failures(const Transcripts& transcripts);

// In place of the adapter's decline "no-text". Its `reason` is "picture" for an image file in which
// nothing has gone wrong, since most of those are photographs.
Error why_no_text(const Error& declined, std::span<const Scan> scans,
                  const Transcripts& transcripts, OcrMode mode);

}  // namespace verbatim
