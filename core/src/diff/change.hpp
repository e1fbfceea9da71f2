// One stretch of words that differs between two versions.
#pragma once

#include <optional>
#include <string>
#include <verbatim/record.hpp>

#include "rendition/location.hpp"

namespace verbatim {

struct Change {
  // Without text, it is the point where that of the other side would be.
  struct Side {
    std::optional<std::string> document_id = {};  // None if the file is gone.
    std::string text = {};
    Range range = {};
    Origin origin = {};
    Location location = {};
  };

  // Those of a Location that a side has.
  static RecordOptions location_fields() { return {.fields = {"page", "place"}}; }

  std::string source;
  Side older;
  Side newer;
};

Record record_of(const Change& change, const RecordOptions& options);

}  // namespace verbatim
