// The fields that say where some text is, alike on items, citations, chunks and hits.
#pragma once

#include <verbatim/record.hpp>

#include "document/reading.hpp"

namespace verbatim {

// Adds `span`, and `parts` with one stretch for each part.
void add_bytes(Record& record, Reading& reading, Slice slice);

// Adds those of `page`, `place` and `boxes` that the text has, and the record does not have yet.
void add_landmarks(Record& record, Reading& reading, Slice slice, const RecordOptions& options);

}  // namespace verbatim
