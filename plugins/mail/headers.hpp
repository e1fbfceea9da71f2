#pragma once

#include "mail/gmime.hpp"
#include "mail/message.hpp"

namespace verbatim::mail {

// Those that a reader is shown, in a fixed order. The message was parsed from `source` at `start`.
std::vector<Header> shown_headers(GMimeMessage* message, std::string_view source,
                                  std::size_t start);

// Those that are metadata.
std::vector<Header> facts_of(GMimeMessage* message, std::string_view source, std::size_t start);

}  // namespace verbatim::mail
