#include "document/location.hpp"

namespace verbatim {

void add_bytes(Record& record, Reading& reading, Slice slice) {
  reading.render().origin_of(slice).add_to(record);
}

void add_landmarks(Record& record, Reading& reading, Slice slice, const RecordOptions& options) {
  reading.render().location_of(slice, options).add_to(record, options);
}

}  // namespace verbatim
