// What a plugin pushes, on the wire. They cross with their faults intact, so that the engine's sink
// refuses them in the words it has for a plugin in its own process.
#pragma once

#include <verbatim/plugin.h>

#include <optional>
#include <vector>

#include "isolate/wire.hpp"

namespace verbatim {

void write_runs(FrameWriter& frame, const verbatim_run* runs, std::uint64_t count,
                std::uint64_t stride);
void write_item(FrameWriter& frame, const verbatim_item* item);
// Returns whether the engine will reply.
bool write_part(FrameWriter& frame, const verbatim_part* part, const verbatim_string* text);
void write_embedded(FrameWriter& frame, const verbatim_embedded* embedded);

// Reads what those wrote, and pushes it into a sink.
class PushReader {
 public:
  explicit PushReader(const verbatim_sink& sink) : sink_(sink) {}

  // These return what the sink does. After a stop, the rest of the frame cannot be read.
  verbatim_status runs(FrameReader& frame);
  verbatim_status item(FrameReader& frame);
  verbatim_status embedded(FrameReader& frame);

  // What the worker waits for after a part that is text.
  struct Decoded {
    bool has_changed;
    verbatim_string text;
  };
  verbatim_status part(FrameReader& frame, std::optional<Decoded>& reply);

  // The size of the structs pushed so far. The engine keeps about as much for them.
  [[nodiscard]] std::uint64_t weight() const { return weight_; }

 private:
  const verbatim_sink& sink_;
  std::vector<verbatim_field> fields_;
  std::uint64_t weight_ = 0;
};

}  // namespace verbatim
