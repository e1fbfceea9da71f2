#pragma once

#include "plugins/adapter.hpp"
#include "plugins/library.hpp"

namespace verbatim {

// An adapter that calls a plugin in this process. Throws a ContractFault if it cannot be loaded.
std::unique_ptr<Adapter> local_adapter(const PluginFile& file, Claimant claimant = {});

}  // namespace verbatim
