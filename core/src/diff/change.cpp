#include "diff/change.hpp"

#include <string_view>

namespace verbatim {
namespace {

std::string_view kind_of(const Change& change) {
  if (change.older.text.empty()) return "added";
  if (change.newer.text.empty()) return "removed";
  return "replaced";
}

Record record_of(const Change::Side& side) {
  Record record{{"documentId", side.document_id}, {"text", side.text}, {"range", side.range}};
  side.origin.add_to(record);
  side.location.add_to(record, Change::location_fields());
  return record;
}

}  // namespace

Record record_of(const Change& change, const RecordOptions& options) {
  return options.select({{"source", change.source},
                         {"change", kind_of(change)},
                         {"old", record_of(change.older)},
                         {"new", record_of(change.newer)},
                         {"offsetUnit", name_of(options.offset_unit)}});
}

}  // namespace verbatim
