// The table `revisits`: records of web archives whose bytes are those of a record not yet stored.
#pragma once

#include "store/database.hpp"

namespace verbatim {

// Adds those of `from` to `into`, in a transaction of its own if there are any.
void merge_revisits(Database& from, Database& into);

}  // namespace verbatim
