// The warnings of a document, in few words. It may have a hundred, each with its bytes, and a model
// needs only to know what kinds of thing were not read.
#pragma once

#include <verbatim/record.hpp>

#include "mcp/server.hpp"

namespace verbatim::mcp {

enum class Detail { codes, messages };

// Adds the field `warnings`, unless there are none. It has a string for each code: the code alone,
// or as in "missing-part: the sheet Fees is missing (and 2 more)".
void add_warnings(Record& result, const List& warnings, const Library& library, Detail detail);

// That of a warning or an error, cut short.
std::string message_of(const Record& record, const Library& library);

}  // namespace verbatim::mcp
