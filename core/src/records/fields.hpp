#pragma once

#include <verbatim/record.hpp>

namespace verbatim {

// The field of this name, or null if the record has none of this type.
template <class Content>
const Content* field_of(const Record& record, std::string_view name) {
  const Value* value = record.find(name);
  return value == nullptr ? nullptr : std::get_if<Content>(&value->variant());
}

}  // namespace verbatim
