#include "isolate/remote_adapter.hpp"

#include "isolate/pool.hpp"
#include "plugins/call.hpp"
#include "plugins/checked_adapter.hpp"
#include "plugins/descriptor.hpp"

namespace verbatim {
namespace {

// Runs `step` on a worker for this source, and charges the loss of the worker to the plugin.
template <class Step>
auto on_worker(Pool& workers, const RemotePlugin& plugin, const SourceView& source, Step step) {
  try {
    return step(*workers.lease(source));
  } catch (const WorkerLost& lost) {
    throw plugin_error(plugin.declaration.id, lost.code(), lost.what());
  }
}

class RemoteDocument final : public OpenDocument {
 public:
  RemoteDocument(Pool& workers, const RemotePlugin& plugin, const SourceView& source,
                 const Limits& limits)
      : workers_(workers), plugin_(plugin), source_(source), limits_(limits) {}
  RemoteDocument(const RemoteDocument&) = delete;
  RemoteDocument& operator=(const RemoteDocument&) = delete;
  ~RemoteDocument() override { workers_.close(source_); }

  verbatim_status observe(const verbatim_request& request, const verbatim_sink& sink) override {
    return on_worker(workers_, plugin_, source_, [&](Worker& worker) {
      if (!worker.has_document()) open_again(worker);
      return worker.observe(request, sink);
    });
  }

 private:
  // Its first worker has died, or has been given another source. The warnings are known already.
  void open_again(Worker& worker) const {
    const PluginInfo info = checked_info(plugin_.declaration, plugin_.file.path);
    Parts parts(source_.bytes, source_.is_text, info);
    Call call(info, parts);
    std::vector<AdapterWarning> warnings;
    call.conclude(worker.open(plugin_, source_, limits_, call.sink()), warnings);
  }

  Pool& workers_;
  const RemotePlugin& plugin_;
  const SourceView& source_;
  Limits limits_;
};

RemotePlugin load(Pool& workers, const PluginFile& file) {
  try {
    return workers.lease({})->load(file);
  } catch (const WorkerLost& lost) {
    throw ContractFault(std::string("while loading, it ") + lost.what());
  }
}

class RemoteBoundary final : public Boundary {
 public:
  RemoteBoundary(std::shared_ptr<Pool> workers, const PluginFile& file)
      : workers_(std::move(workers)), plugin_(load(*workers_, file)) {}

  [[nodiscard]] const Declaration& declaration() const override { return plugin_.declaration; }

  [[nodiscard]] verbatim_verdict detect(std::size_t detector, const SourceView& source,
                                        const verbatim_sink& sink) const override {
    return on_worker(*workers_, plugin_, source, [&](Worker& worker) {
      return worker.detect(plugin_, detector, source, sink);
    });
  }

  [[nodiscard]] std::string declared_encoding(const SourceView& source) const override {
    return on_worker(*workers_, plugin_, source,
                     [&](Worker& worker) { return worker.declared_encoding(plugin_, source); });
  }

  [[nodiscard]] verbatim_status open(const SourceView& source, const Limits& limits,
                                     const verbatim_sink& sink,
                                     std::unique_ptr<OpenDocument>& document) const override {
    auto opened = std::make_unique<RemoteDocument>(*workers_, plugin_, source, limits);
    const verbatim_status status = on_worker(*workers_, plugin_, source, [&](Worker& worker) {
      return worker.open(plugin_, source, limits, sink);
    });
    if (status == VERBATIM_OK) document = std::move(opened);
    return status;
  }

 private:
  std::shared_ptr<Pool> workers_;
  RemotePlugin plugin_;
};

}  // namespace

std::unique_ptr<Adapter> remote_adapter(std::shared_ptr<Pool> workers, const PluginFile& file,
                                        Claimant claimant) {
  return checked_adapter(std::make_unique<RemoteBoundary>(std::move(workers), file), file.path,
                         std::move(claimant));
}

}  // namespace verbatim
