#include "plugins/local_adapter.hpp"

#include "plugins/checked_adapter.hpp"

namespace verbatim {
namespace {

class LocalDocument final : public OpenDocument {
 public:
  LocalDocument(const EntryTable& plugin, const SourceView& source, const Limits& limits,
                const verbatim_sink& sink)
      : plugin_(plugin),
        source_(to_abi(source)),
        limits_(to_abi(limits)),
        status_(plugin.open(source_, limits_, sink, handle_)) {}
  LocalDocument(const LocalDocument&) = delete;
  LocalDocument& operator=(const LocalDocument&) = delete;

  ~LocalDocument() override {
    if (status_ == VERBATIM_OK) plugin_.close(handle_);
  }

  [[nodiscard]] verbatim_status status() const { return status_; }

  verbatim_status observe(const verbatim_request& request, const verbatim_sink& sink) override {
    return plugin_.observe(handle_, request, sink);
  }

 private:
  const EntryTable& plugin_;
  verbatim_source source_;
  verbatim_limits limits_;
  verbatim_document* handle_ = nullptr;  // May stay null, if the plugin keeps no state.
  verbatim_status status_;
};

class LocalBoundary final : public Boundary {
 public:
  explicit LocalBoundary(const PluginFile& file) : plugin_(file) {}

  [[nodiscard]] const Declaration& declaration() const override { return plugin_.declaration(); }

  [[nodiscard]] verbatim_verdict detect(std::size_t detector, const SourceView& source,
                                        const verbatim_sink& sink) const override {
    return plugin_.detect(detector, to_abi(source), sink);
  }

  [[nodiscard]] std::string declared_encoding(const SourceView& source) const override {
    return plugin_.declared_encoding(to_abi(source));
  }

  [[nodiscard]] verbatim_status open(const SourceView& source, const Limits& limits,
                                     const verbatim_sink& sink,
                                     std::unique_ptr<OpenDocument>& document) const override {
    auto opened = std::make_unique<LocalDocument>(plugin_, source, limits, sink);
    const verbatim_status status = opened->status();
    if (status == VERBATIM_OK) document = std::move(opened);
    return status;
  }

 private:
  EntryTable plugin_;
};

}  // namespace

std::unique_ptr<Adapter> local_adapter(const PluginFile& file, Claimant claimant) {
  return checked_adapter(std::make_unique<LocalBoundary>(file), file.path, std::move(claimant));
}

}  // namespace verbatim
