#include "isolate/worker.hpp"

#include <algorithm>

#include "isolate/pushes.hpp"
#include "records/faults.hpp"

namespace verbatim {

using protocol::Event;
using protocol::Order;

namespace {

void relay_warning(Event event, FrameReader& frame, const verbatim_sink& sink) {
  const verbatim_string first = frame.abi_string();
  if (event == Event::explanation) return sink.explain(&sink, first);
  const verbatim_string message = frame.abi_string();
  if (event == Event::warning) return sink.warn(&sink, first, message, frame.span());
  if (event == Event::decline) return sink.decline(&sink, first, message, frame.abi_string());
  throw ProtocolError();
}

void write_request(FrameWriter& order, const verbatim_request& request) {
  order.number(request.has_argument).string(request.selector).string(request.argument);
  order.number(request.field_count);
  for (std::uint64_t i = 0; i < request.field_count; ++i) order.string(request.fields[i]);
}

}  // namespace

// False if the sink says stop.
bool Worker::relay_part(PushReader& reader, FrameReader& frame) {
  std::optional<PushReader::Decoded> reply;
  if (reader.part(frame, reply) != VERBATIM_OK) return false;
  if (!reply) return true;
  order_.number(reply->has_changed ? 1 : 0);
  if (reply->has_changed) order_.string(reply->text);
  channel_.send(order_.finish());
  return true;
}

// Passes events to the sink until the call is done; or gives nothing if the sink says stop.
std::optional<Worker::Reply> Worker::relay(const verbatim_sink* sink, const Pace& pace) {
  std::optional<PushReader> reader;
  if (sink != nullptr) reader.emplace(*sink);
  std::uint64_t pauses = 0;
  pushes_ = 0;
  for (FrameReader frame;;) {
    if (frame.at_end()) frame = channel_.receive();
    const auto event = frame.tag<Event>();
    if (event == Event::done) return Reply{frame.number() != 0, frame};
    if (!reader) throw ProtocolError();
    if (event == Event::pause) {
      if (++pauses > pace.pauses) throw ProtocolError();
      channel_.send(order_.number(pace.resume()).finish());
    } else if (event == Event::runs || event == Event::item) {
      ++pushes_;
      if ((event == Event::runs ? reader->runs(frame) : reader->item(frame)) != VERBATIM_OK) break;
      channel_.check_weight(reader->weight());
    } else if (event == Event::part) {
      if (!relay_part(*reader, frame)) break;
    } else if (event == Event::embedded) {
      if (reader->embedded(frame) != VERBATIM_OK) break;
    } else {
      relay_warning(event, frame, *sink);
    }
  }
  return std::nullopt;
}

// Sends the order that has been written, and has `read` make sense of the reply.
template <class Read>
auto Worker::call(const verbatim_sink* sink, const Pace& pace, Read read) {
  try {
    channel_.begin_call();
    channel_.send(order_.finish());
    std::optional<Reply> reply = relay(sink, pace);
    if (reply) channel_.check_output();
    return read(reply);
  } catch (const ProtocolError&) {
    throw channel_.process().end(
        WorkerLost("plugin-contract", "broke the contract: it garbled its worker's answer"));
  } catch (const std::bad_alloc&) {
    throw channel_.process().end(WorkerLost::out_of_memory(channel_.process().isolation()));
  }
}

std::uint32_t Worker::call_for_status(const verbatim_sink& sink, const Pace& pace,
                                      std::uint32_t failure) {
  return call(&sink, pace, [&](std::optional<Reply>& reply) {
    const std::uint32_t status = reply ? reply->result.word() : std::uint32_t{VERBATIM_STOPPED};
    if (reply && status == failure && reply->lacked_memory) throw std::bad_alloc();
    // What a failed call has leaked or damaged is not left for the next document.
    if (!reply || status == failure) channel_.process().end(WorkerLost("plugin-failed", "failed"));
    return status;
  });
}

RemotePlugin Worker::load(const PluginFile& file) {
  order_.tag(Order::load).plugin(file);
  return call(nullptr, {}, [&](std::optional<Reply>& reply) {
    if (reply->result.number() == 0) throw ContractFault(std::string(reply->result.string()));
    RemotePlugin plugin{file, reply->result.declaration()};
    loaded_.push_back(file);
    return plugin;
  });
}

bool Worker::holds(const SourceView& source) const {
  return source_identity_.lock() == source.identity &&
         source_bytes_.data() == source.bytes.data() && source_bytes_.size() == source.bytes.size();
}

void Worker::prepare(const RemotePlugin& plugin, const SourceView& source) {
  if (std::find(loaded_.begin(), loaded_.end(), plugin.file) == loaded_.end()) {
    try {
      if (load(plugin.file).declaration != plugin.declaration) {
        throw ContractFault("its descriptor has changed");
      }
    } catch (const ContractFault&) {
      throw channel_.process().end(
          WorkerLost("plugin-changed", "has been changed or removed since it was first loaded"));
    }
  }
  if (holds(source)) return;
  if (has_document_) close();
  const verbatim_source abi = to_abi(source);
  order_.tag(Order::source).number(abi.flags).string(abi.name).string(abi.media_type);
  order_.number(source.transcripts.size());
  for (const auto& [page, hocr] : source.transcripts) order_.number(page).string(hocr);
  order_.number(abi.byte_length).number(fence_ == Fence::yes ? 1 : 0).number(abi.bytes.size);
  channel_.begin_call();
  channel_.send(order_.finish());
  channel_.send(source.bytes);
  source_identity_ = source.identity;
  source_bytes_ = source.bytes;
}

verbatim_verdict Worker::detect(const RemotePlugin& plugin, std::size_t detector,
                                const SourceView& source, const verbatim_sink& sink) {
  prepare(plugin, source);
  order_.tag(Order::detect).plugin(plugin.file).number(detector);
  return call_for_status(sink, {}, VERBATIM_DETECTOR_FAILED);
}

std::string Worker::declared_encoding(const RemotePlugin& plugin, const SourceView& source) {
  prepare(plugin, source);
  order_.tag(Order::declared_encoding).plugin(plugin.file);
  return call(nullptr, {}, [](std::optional<Reply>& reply) {
    return std::string(reply->result.string().substr(0, EntryTable::longest_label));
  });
}

verbatim_status Worker::open(const RemotePlugin& plugin, const SourceView& source,
                             const Limits& limits, const verbatim_sink& sink) {
  if (has_document_) close();
  prepare(plugin, source);
  order_.tag(Order::open).plugin(plugin.file);
  order_.number(limits.depth)
      .number(limits.nodes)
      .number(limits.attributes)
      .number(limits.string_bytes);
  order_.number(limits.inflated_bytes).number(limits.parts).number(limits.internal_subset_bytes);
  const verbatim_status status = call_for_status(sink, {}, VERBATIM_FAILED);
  has_document_ = status == VERBATIM_OK;
  return status;
}

verbatim_status Worker::observe(const verbatim_request& request, const verbatim_sink& sink,
                                const Pace& pace) {
  write_request(order_.tag(Order::observe).number(pace.pauses), request);
  order_.number(request.also_count);
  for (std::uint32_t i = 0; i < request.also_count; ++i) write_request(order_, request.also[i]);
  return call_for_status(sink, pace, VERBATIM_FAILED);
}

void Worker::close() {
  has_document_ = false;
  source_identity_.reset();
  order_.tag(Order::close);
  call(nullptr, {}, [](const std::optional<Reply>& /*reply*/) {});
}

}  // namespace verbatim
