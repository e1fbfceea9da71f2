#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plugins/item_list.hpp"

namespace verbatim::check {

// Throws a ContractFault if the items of a common selector lack what plugin.h promises users.
void check_common_items(std::string_view selector, const std::optional<std::string>& argument,
                        const ItemList& list);

}  // namespace verbatim::check
