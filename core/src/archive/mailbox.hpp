// The messages of an mbox file, named "1.eml", "2.eml" and so on.
#pragma once

#include <memory>

#include "archive/input_buffer.hpp"
#include "archive/members.hpp"

namespace verbatim {

// Whether the bytes start with a "From " line, and then a header.
bool starts_as_mailbox(std::string_view bytes);

std::unique_ptr<Members> messages_of(InputBuffer mailbox);

}  // namespace verbatim
