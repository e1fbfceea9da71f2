#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "isolate/channel.hpp"
#include "plugins/boundary.hpp"

namespace verbatim {

class PushReader;

// A plugin that loaded in some worker. Any other worker loads it when it first needs it.
struct RemotePlugin {
  PluginFile file;
  Declaration declaration;
};

// Lets the conformance check step through an answer. Each of the first `pauses` pushes waits,
// before it is read, for the status that `resume` gives it.
struct Pace {
  std::uint64_t pauses = 0;
  std::function<verbatim_status()> resume = {};
};

// Calls plugins in a worker process, which holds one source and one open document at a time. What
// a plugin pushes arrives in the sink that is given, unchecked. Every call may throw WorkerLost.
class Worker {
 public:
  // With a fence, a plugin that reads one byte past the end of a source crashes.
  enum class Fence : bool { no, yes };

  explicit Worker(std::shared_ptr<Process> process, std::size_t channel = 0,
                  Fence fence = Fence::no)
      : channel_(std::move(process), channel), fence_(fence) {}

  // Throws a ContractFault if the library is no plugin.
  RemotePlugin load(const PluginFile& file);

  // As in plugin.h. A document that is open is closed by another source, or another `open`. If the
  // sink says stop, the worker is ended, since the plugin is ahead and may never finish.
  verbatim_verdict detect(const RemotePlugin& plugin, std::size_t detector,
                          const SourceView& source, const verbatim_sink& sink);
  std::string declared_encoding(const RemotePlugin& plugin, const SourceView& source);
  verbatim_status open(const RemotePlugin& plugin, const SourceView& source, const Limits& limits,
                       const verbatim_sink& sink);
  verbatim_status observe(const verbatim_request& request, const verbatim_sink& sink,
                          const Pace& pace = {});
  void close();

  [[nodiscard]] bool is_usable() const { return channel_.is_quiet(); }
  [[nodiscard]] bool holds(const SourceView& source) const;
  // Whether it holds no source that anyone can still ask about.
  [[nodiscard]] bool is_vacant() const { return source_identity_.expired(); }
  [[nodiscard]] bool has_document() const { return has_document_; }
  // The runs or items that the last call pushed, counted in calls of the sink.
  [[nodiscard]] std::uint64_t pushes() const { return pushes_; }

 private:
  struct Reply {
    bool lacked_memory;
    FrameReader result;
  };

  void prepare(const RemotePlugin& plugin, const SourceView& source);
  template <class Read>
  auto call(const verbatim_sink* sink, const Pace& pace, Read read);
  std::uint32_t call_for_status(const verbatim_sink& sink, const Pace& pace, std::uint32_t failure);
  bool relay_part(PushReader& reader, FrameReader& frame);
  std::optional<Reply> relay(const verbatim_sink* sink, const Pace& pace);

  Channel channel_;
  Fence fence_;
  FrameWriter order_;
  std::vector<PluginFile> loaded_;
  std::weak_ptr<const void> source_identity_;
  std::string_view source_bytes_;  // Only to compare: decoding changes the bytes of a view.
  bool has_document_ = false;
  std::uint64_t pushes_ = 0;
};

}  // namespace verbatim
