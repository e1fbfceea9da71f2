#include "relay_sink.hpp"

#include <unistd.h>

#include <cerrno>
#include <new>

#include "isolate/pushes.hpp"

namespace verbatim {

using protocol::Event;

template <class Write>
verbatim_status RelaySink::relay(const verbatim_sink* sink, Event event, Write write) noexcept {
  RelaySink& self = *static_cast<RelaySink*>(sink->context);
  const int plugin_errno = errno;  // It tells whether a failure was for lack of memory.
  try {
    if (self.pauses_ > 0 && (event == Event::runs || event == Event::item)) self.pause();
    write(self.connection_.frame().tag(event));
    if (self.connection_.frame().is_full()) self.connection_.send();
  } catch (...) {
    ::_exit(protocol::out_of_memory);
  }
  errno = plugin_errno;
  return self.status_;
}

void RelaySink::pause() {
  connection_.frame().tag(Event::pause);
  connection_.send();
  std::string reply;
  status_ = connection_.receive(reply).word();
  pauses_ = status_ == VERBATIM_OK ? pauses_ - 1 : 0;
}

verbatim_string RelaySink::await_text(const verbatim_part& part) {
  connection_.send();
  std::string buffer;
  FrameReader reply = connection_.receive(buffer);
  if (reply.number() == 0) return part.bytes;
  return to_abi(decoded_.try_emplace(part.number, reply.string()).first->second);
}

RelaySink::RelaySink(Connection& connection, DecodedParts& decoded, std::uint64_t pauses)
    : connection_(connection),
      decoded_(decoded),
      pauses_(pauses),
      sink_{.size = sizeof sink_, .context = this} {
  using Sink = const verbatim_sink*;
  sink_.runs = [](Sink sink, const verbatim_run* runs, std::uint64_t count, std::uint64_t stride) {
    return relay(sink, Event::runs,
                 [&](FrameWriter& frame) { write_runs(frame, runs, count, stride); });
  };
  sink_.item = [](Sink sink, const verbatim_item* item) {
    return relay(sink, Event::item, [&](FrameWriter& frame) { write_item(frame, item); });
  };
  sink_.part = [](Sink sink, const verbatim_part* part, verbatim_string* text) {
    return relay(sink, Event::part, [&](FrameWriter& frame) {
      if (write_part(frame, part, text))
        *text = static_cast<RelaySink*>(sink->context)->await_text(*part);
    });
  };
  sink_.embed = [](Sink sink, const verbatim_embedded* embedded) {
    return relay(sink, Event::embedded,
                 [&](FrameWriter& frame) { write_embedded(frame, embedded); });
  };
  sink_.warn = [](Sink sink, verbatim_string code, verbatim_string message, verbatim_span span) {
    relay(sink, Event::warning,
          [&](FrameWriter& frame) { frame.string(code).string(message).span(span); });
  };
  sink_.decline = [](Sink sink, verbatim_string code, verbatim_string message,
                     verbatim_string limit) {
    relay(sink, Event::decline,
          [&](FrameWriter& frame) { frame.string(code).string(message).string(limit); });
  };
  sink_.explain = [](Sink sink, verbatim_string message) {
    relay(sink, Event::explanation, [&](FrameWriter& frame) { frame.string(message); });
  };
}

}  // namespace verbatim
