#pragma once

#include "plugins/boundary.hpp"

namespace verbatim {

// An adapter that holds all that comes across the boundary to the contract. Throws a ContractFault
// for a bad descriptor.
std::unique_ptr<Adapter> checked_adapter(std::unique_ptr<Boundary> boundary, std::string path,
                                         Claimant claimant);

}  // namespace verbatim
