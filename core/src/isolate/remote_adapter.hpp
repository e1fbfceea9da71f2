#pragma once

#include <memory>

#include "plugins/adapter.hpp"
#include "plugins/library.hpp"

namespace verbatim {

class Pool;

// An adapter whose plugin is only ever loaded in workers. Throws a ContractFault if the library is
// no plugin, or takes its worker down while loading.
std::unique_ptr<Adapter> remote_adapter(std::shared_ptr<Pool> workers, const PluginFile& file,
                                        Claimant claimant);

}  // namespace verbatim
