#include "store/revisits.hpp"

#include <optional>

#include "store/format.hpp"

namespace verbatim {

void merge_revisits(Database& from, Database& into) {
  if (format_of(from) < 2) return;
  std::optional<Transaction> transaction;
  for (Rows rows = from.query("SELECT * FROM revisits"); rows.next();) {
    into.check_interruption();
    if (!transaction) {
      transaction.emplace(into, Transaction::Kind::write);
      migrate(into);
    }
    into.run(
        "INSERT INTO revisits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET ingested_at = min(ingested_at, excluded.ingested_at)",
        rows.bytes(0), rows.bytes(1), rows.bytes(2), rows.bytes(3), rows.integer(4),
        rows.integer(5), rows.bytes(6), rows.bytes(7), rows.bytes(8), rows.bytes(9),
        rows.bytes(10));
  }
  if (transaction) transaction->commit();
}

}  // namespace verbatim
