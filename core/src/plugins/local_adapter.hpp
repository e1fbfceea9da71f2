#pragma once

#include <verbatim/plugin.h>

#include "plugins/adapter.hpp"

namespace verbatim {

// An adapter that calls a plugin in this process. Throws a ContractFault for a bad descriptor.
std::unique_ptr<Adapter> local_adapter(const verbatim_plugin* plugin, std::string path);

}  // namespace verbatim
