// Views take the place of the tables of names and hashes, through which all else is reached. SQLite
// looks among the temporary ones first, so no other statement need know of a scope, and none can
// forget it.
#include "store/scope.hpp"

#include <fmt/format.h>

namespace verbatim {
namespace {

// A file that is moved out of the scope leaves its bytes behind, under its old name. So a version
// that is no longer current is hidden if its bytes have a name outside; and so is all the history
// of a name that was retired with such bytes.
constexpr const char* scoped_views = R"(
CREATE TEMP VIEW versions AS SELECT * FROM {0}versions AS own
  WHERE in_scope(own.name, own.archive) AND (own.name = '' OR NOT EXISTS (
    SELECT 1 FROM {0}versions AS newest CROSS JOIN {0}versions AS twin
    WHERE newest.id = (SELECT id FROM {0}versions WHERE name = own.name
                       ORDER BY seen_at DESC, ingested_at DESC, id DESC LIMIT 1)
      AND (newest.id != own.id OR newest.retired_at != 0)
      AND twin.source IN (own.source, iif(newest.retired_at != 0, newest.source, own.source))
      AND NOT in_scope(twin.name, twin.archive)));
CREATE TEMP VIEW revisits AS SELECT * FROM {0}revisits WHERE in_scope(name, archive);
CREATE TEMP VIEW sources AS SELECT * FROM main.sources AS bytes
  WHERE EXISTS (SELECT 1 FROM temp.versions WHERE source = bytes.id);
)";

// A store of an older format has temporary tables of those names already.
constexpr const char* copies_aside = R"(
ALTER TABLE temp.versions RENAME TO all_versions;
ALTER TABLE temp.revisits RENAME TO all_revisits;
)";

}  // namespace

void keep_to_scope(Database& database, std::shared_ptr<const NameFilter> scope) {
  database.define_scope(
      [scope = std::move(scope)](std::string_view name, std::string_view archive) {
        return scope->takes(name, archive);
      });
  if (database.reads_copies()) database.script(copies_aside);
  database.script(fmt::format(scoped_views, database.reads_copies() ? "temp.all_" : "main."));
}

}  // namespace verbatim
