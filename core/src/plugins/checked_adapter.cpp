#include "plugins/checked_adapter.hpp"

#include "plugins/call.hpp"
#include "plugins/descriptor.hpp"

namespace verbatim {
namespace {

class CheckedModel final : public Model {
 public:
  CheckedModel(const Boundary& boundary, const PluginInfo& plugin, SourceView source,
               const Limits& limits, std::vector<Remark>& warnings)
      : plugin_(plugin),
        source_(std::move(source)),
        parts_(source_.bytes, source_.is_text, plugin) {
    Call call(plugin_, parts_);
    call.conclude(boundary.open(source_, limits, call.sink(), document_), warnings);
  }

  Rendered render(WithMap with_map, std::span<const Request> also,
                  std::vector<Remark>& warnings) override {
    Rendered rendered{runs("text", with_map, warnings)};
    for (const Request& request : also) rendered.also.push_back(answer(request, warnings));
    return rendered;
  }

  CanonicalText browser_text() override {
    std::vector<Remark> ignored;
    return runs("browser-text", WithMap::yes, ignored);
  }

  ItemList items(const Request& request, std::vector<Remark>& warnings) override {
    ItemCollector collector(parts_.space(), sequence_of(plugin_));
    Call call(plugin_, parts_);
    call.accept(collector);
    observe(request, call, warnings);
    return std::move(collector).finish();
  }

  std::optional<std::string> part(std::string_view name) override {
    ItemCollector collector(parts_.space(), Sequence::reading);
    Call call(plugin_, parts_);
    call.accept(collector);
    call.catch_part(name);
    std::vector<Remark> ignored;
    observe({"part", name}, call, ignored);
    return std::move(call).caught_part();
  }

  [[nodiscard]] const Parts& parts() const override { return parts_; }

 private:
  ItemAnswer answer(const Request& request, std::vector<Remark>& warnings) {
    try {
      return {items(request, warnings)};
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::plugin) throw;
      return {.refusal = error};
    }
  }

  CanonicalText runs(std::string_view selector, WithMap with_map, std::vector<Remark>& warnings) {
    TextBuilder builder(parts_.space(), with_map, sequence_of(plugin_));
    Call call(plugin_, parts_);
    call.accept(builder);
    observe({selector}, call, warnings);
    return std::move(builder).finish();
  }

  void observe(const Request& request, Call& call, std::vector<Remark>& warnings) {
    call.note_argument(request);
    call.conclude(document_->observe(AbiRequest(request).get(), call.sink()), warnings);
  }

  const PluginInfo& plugin_;
  SourceView source_;
  Parts parts_;
  std::unique_ptr<OpenDocument> document_;
};

class CheckedAdapter final : public Adapter {
 public:
  CheckedAdapter(std::unique_ptr<Boundary> boundary, std::string path)
      : boundary_(std::move(boundary)),
        info_(checked_info(boundary_->declaration(), std::move(path))) {}

  [[nodiscard]] const PluginInfo& info() const override { return info_; }

  [[nodiscard]] Verdict detect(std::size_t detector, const SourceView& source) const override {
    Parts none(source.bytes, source.is_text, info_);
    Call call(info_, none);
    return call.conclude_detection(boundary_->detect(detector, source, call.sink()));
  }

  [[nodiscard]] std::string declared_encoding(const SourceView& source) const override {
    return boundary_->declared_encoding(source);
  }

  [[nodiscard]] std::unique_ptr<Model> open(const SourceView& source, const Limits& limits,
                                            std::vector<Remark>& warnings) const override {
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
