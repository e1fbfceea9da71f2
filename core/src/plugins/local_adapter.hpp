#pragma once

#include <verbatim/plugin.h>

#include "plugins/adapter.hpp"

namespace verbatim {

// An adapter that calls a plugin in this process. Throws a ContractFault for a bad descriptor.
std::unique_ptr<Adapter> local_adapter(const verbatim_plugin* plugin, std::string path);

// The forms that cross the boundary. They borrow from their arguments.
verbatim_string to_abi(std::string_view text);
verbatim_source to_abi(const SourceView& source);
verbatim_limits to_abi(const Limits& limits);
const verbatim_host& host_functions();

}  // namespace verbatim
