// Hides from a connection what lies outside a Scope.
#pragma once

#include <memory>

#include "store/database.hpp"
#include "store/version_filter.hpp"

namespace verbatim {

// The connection must be read-only.
void keep_to_scope(Database& database, std::shared_ptr<const NameFilter> scope);

}  // namespace verbatim
