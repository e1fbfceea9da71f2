#pragma once

#include <fmt/format.h>

#include <utility>

#include "document/reading.hpp"

namespace verbatim {

// Names the chunks of one document, which it is given in their order.
class ChunkIds {
 public:
  explicit ChunkIds(Reading& reading)
      : reading_(reading),
        spans_repeat_(!reading.canonical().map.ascends() || reading.is_content() ||
                      reading.offers("part")) {}

  std::string next(Slice chunk) {
    const Span span = reading_.span_of(chunk);
    std::string id = fmt::format("{}#{}-{}", reading_.source().id(), span.start, span.end);
    // Where bytes do not tell chunks apart, the position in the text does.
    if (std::exchange(last_span_, span) == span || spans_repeat_) {
      id += fmt::format("@{}-{}", chunk.start, chunk.end);
    }
    return id;
  }

 private:
  Reading& reading_;
  bool spans_repeat_;
  std::optional<Span> last_span_;
};

}  // namespace verbatim
