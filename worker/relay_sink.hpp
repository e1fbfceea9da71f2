#pragma once

#include <verbatim/plugin.h>

#include <map>
#include <string>

#include "connection.hpp"

namespace verbatim {

// The UTF-8 of the parts that the engine had to decode, by number. It is kept until `close`.
using DecodedParts = std::map<std::uint32_t, std::string>;

// The sink for one call of a plugin. It passes everything on to the engine, which does the
// checking.
class RelaySink {
 public:
  // Each of the first `pauses` pushes waits for the engine to say whether to go on.
  RelaySink(Connection& connection, DecodedParts& decoded, std::uint64_t pauses = 0);
  RelaySink(const RelaySink&) = delete;
  RelaySink& operator=(const RelaySink&) = delete;

  [[nodiscard]] const verbatim_sink& get() const { return sink_; }

 private:
  template <class Write>
  static verbatim_status relay(const verbatim_sink* sink, protocol::Event event,
                               Write write) noexcept;
  void pause();
  verbatim_string await_text(const verbatim_part& part);

  Connection& connection_;
  DecodedParts& decoded_;
  std::uint64_t pauses_;
  verbatim_status status_ = VERBATIM_OK;
  verbatim_sink sink_{};
};

}  // namespace verbatim
