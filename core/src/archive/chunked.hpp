#pragma once

#include "archive/warc.hpp"

namespace verbatim {

// An HTTP body without its chunked coding. Some crawlers decode a body and keep its header, so one
// that does not start with a chunk is given as it is. Throws the record's Error if it is damaged.
Source dechunked(const Source& body, const WarcRecord& record);

}  // namespace verbatim
