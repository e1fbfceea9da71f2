#include "plugins/checked_adapter.hpp"

#include "plugins/call.hpp"
#include "plugins/descriptor.hpp"

namespace verbatim {
namespace {

class CheckedModel final : public Model {
 public:
  CheckedModel(const Boundary& boundary, const PluginInfo& plugin, SourceView source,
               const Limits& limits, std::vector<Warning>& warnings)
      : plugin_(plugin), source_(std::move(source)) {
    Call call(plugin_, source_);
    call.conclude(boundary.open(source_, limits, call.sink(), document_), warnings);
  }

  CanonicalText text(WithMap with_map, std::vector<Warning>& warnings) override {
    TextBuilder builder(source_.bytes, with_map);
    observe({"text"}, builder, warnings);
    return std::move(builder).finish();
  }

  ItemList items(const Request& request, std::vector<Warning>& warnings) override {
    ItemCollector collector(source_);
    observe(request, collector, warnings);
    return std::move(collector).finish();
  }

 private:
  template <class Receiver>
  void observe(const Request& request, Receiver& receiver, std::vector<Warning>& warnings) {
    Call call(plugin_, source_);
    call.accept(receiver);
    call.note_argument(request);
    call.conclude(document_->observe(AbiRequest(request).get(), call.sink()), warnings);
  }

  const PluginInfo& plugin_;
  SourceView source_;
  std::unique_ptr<OpenDocument> document_;
};

class CheckedAdapter final : public Adapter {
 public:
  CheckedAdapter(std::unique_ptr<Boundary> boundary, std::string path)
      : boundary_(std::move(boundary)),
        info_(checked_info(boundary_->declaration(), std::move(path))) {}

  [[nodiscard]] const PluginInfo& info() const override { return info_; }

  [[nodiscard]] Verdict detect(std::size_t detector, const SourceView& source) const override {
    Call call(info_, source);
    return call.conclude_detection(boundary_->detect(detector, source, call.sink()));
  }

  [[nodiscard]] std::string declared_encoding(const SourceView& source) const override {
    return boundary_->declared_encoding(source);
  }

  [[nodiscard]] std::unique_ptr<Model> open(const SourceView& source, const Limits& limits,
                                            std::vector<Warning>& warnings) const override {
    return std::make_unique<CheckedModel>(*boundary_, info_, source, limits, warnings);
  }

 private:
  std::unique_ptr<Boundary> boundary_;
  PluginInfo info_;
};

}  // namespace

std::unique_ptr<Adapter> checked_adapter(std::unique_ptr<Boundary> boundary, std::string path) {
  return std::make_unique<CheckedAdapter>(std::move(boundary), std::move(path));
}

}  // namespace verbatim
