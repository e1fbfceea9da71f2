#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "document/reading.hpp"

namespace verbatim {

// Names the chunks of one document, which it is given in their order.
class ChunkIds {
 public:
  explicit ChunkIds(Reading& reading);

  std::string next(Slice chunk);

 private:
  Reading& reading_;
  bool spans_repeat_;
  std::optional<Span> last_span_;
};

struct ChunkEnd {
  std::size_t at = 0;
  std::string id;
};

// Of the chunks that the usual options give, which are those that search hits name.
std::vector<ChunkEnd> chunk_ends(Reading& reading, bool only_main);
// The id of the first of those that ends after a position, or nothing.
std::string chunk_id_at(std::span<const ChunkEnd> ends, std::size_t position);

}  // namespace verbatim
