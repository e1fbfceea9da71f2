#pragma once

#include "mail/entities.hpp"

namespace verbatim::mail {

// Those of a message that a reader is shown, in a fixed order. Their spans count its carrier.
std::vector<Header> shown_headers(const Entities& entities, std::size_t message);

// Those of the whole message that are metadata.
std::vector<Header> facts_of(const Entities& entities);

}  // namespace verbatim::mail
