// Takes apart the files in which other programs keep annotations.
#include <verbatim/cite.hpp>

#include "records/fields.hpp"

namespace verbatim {
namespace {

// The annotations of a W3C page or collection, or of an export or a search of Hypothesis.
const Value* members_of(const Record& record) {
  if (record.find("target") != nullptr || record.find("selector") != nullptr) return nullptr;
  for (const char* name : {"items", "annotations", "rows"}) {
    if (field_of<List>(record, name) != nullptr) return record.find(name);
  }
  const Value* first = record.find("first");
  return first != nullptr && std::holds_alternative<Record>(first->variant()) ? first : nullptr;
}

Record with_target(const Record& annotation, const Value& target) {
  Record single;
  for (const auto& [name, value] : annotation.fields()) {
    single.add(name, name == "target" ? target : value);
  }
  return single;
}

void collect(const Value& json, std::vector<Record>& citations) {
  const auto* record = std::get_if<Record>(&json.variant());
  if (const auto* list = std::get_if<List>(&json.variant())) {
    for (const Value& member : *list) collect(member, citations);
  } else if (record == nullptr) {
    citations.emplace_back();
  } else if (const Value* members = members_of(*record)) {
    collect(*members, citations);
  } else if (const List* targets = field_of<List>(*record, "target");
             targets && !targets->empty()) {
    for (const Value& target : *targets) citations.push_back(with_target(*record, target));
  } else {
    citations.push_back(*record);
  }
}

}  // namespace

std::vector<Record> citations_in(const Value& json) {
  std::vector<Record> citations;
  collect(json, citations);
  return citations;
}

}  // namespace verbatim
