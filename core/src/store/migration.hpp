// The way from formats 1 and 2 to today's, and the only code that knows them.
//
// Both functions first copy the small tables, in today's form, into temporary tables. `migrate`
// then puts those in the place of the old ones. Neither reads or moves the bytes of a source, and
// neither does anything to a store that has today's format.
#pragma once

#include "store/database.hpp"

namespace verbatim {

// In one transaction, so whole or not at all. It drops the search index, which the next search or
// refresh builds anew.
void migrate(Database& database);

// Lets this connection read the store as if it were migrated. A write then throws `refusal`.
void read_through_copies(Database& database, const StoreFault& refusal);

}  // namespace verbatim
