#include "plugins/local_adapter.hpp"

#include "plugins/call.hpp"
#include "plugins/descriptor.hpp"

namespace verbatim {
namespace {

const void* no_extension(verbatim_string /*name*/) { return nullptr; }

class LocalModel final : public Model {
 public:
  LocalModel(const Descriptor& plugin, const SourceView& source, const Limits& limits,
             std::vector<Warning>& warnings)
      : plugin_(plugin),
        source_(source),
        abi_source_(to_abi(source)),
        abi_limits_(to_abi(limits)),
        document_(nullptr, Close{plugin.functions.close}) {
    Call call(plugin.info, source_);
    const verbatim_status status =
        plugin.functions.open(&host_functions(), &abi_source_, &abi_limits_, call.sink(), &handle_);
    if (status == VERBATIM_OK) document_.reset(&handle_);
    call.conclude(status, warnings);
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
  // Holds the handle by its address, since a plugin that keeps no state may give a null one.
  struct Close {
    void (*close)(verbatim_document*);
    void operator()(verbatim_document** handle) const { close(*handle); }
  };

  template <class Receiver>
  void observe(const Request& request, Receiver& receiver, std::vector<Warning>& warnings) {
    std::vector<verbatim_string> fields;
    for (const std::string_view field : request.fields) {
      fields.push_back(to_abi(field.substr(0, field.find('.'))));
    }
    const verbatim_request abi_request{.size = sizeof abi_request,
                                       .has_argument = request.argument ? 1U : 0U,
                                       .selector = to_abi(request.selector),
                                       .argument = to_abi(request.argument.value_or("")),
                                       .fields = fields.data(),
                                       .field_count = fields.size()};
    Call call(plugin_.info, source_);
    call.accept(receiver);
    call.conclude(plugin_.functions.observe(handle_, &abi_request, call.sink()), warnings);
  }

  const Descriptor& plugin_;
  SourceView source_;
  verbatim_source abi_source_;
  verbatim_limits abi_limits_;
  verbatim_document* handle_ = nullptr;
  std::unique_ptr<verbatim_document*, Close> document_;
};

class LocalAdapter final : public Adapter {
 public:
  LocalAdapter(const verbatim_plugin* plugin, std::string path) : plugin_(plugin) {
    plugin_.info.path = std::move(path);
  }

  [[nodiscard]] const PluginInfo& info() const override { return plugin_.info; }

  [[nodiscard]] Verdict detect(std::size_t detector, const SourceView& source) const override {
    const verbatim_detector& entry = plugin_.detectors.at(detector);
    const verbatim_source abi_source = to_abi(source);
    Call call(plugin_.info, source);
    return call.conclude_detection(entry.detect(entry.data, &abi_source, call.sink()));
  }

  [[nodiscard]] std::string declared_encoding(const SourceView& source) const override {
    if (plugin_.functions.declared_encoding == nullptr) return {};
    const verbatim_source abi_source = to_abi(source);
    const verbatim_string label = plugin_.functions.declared_encoding(&abi_source);
    constexpr std::uint64_t longest_label = 64;
    if (label.data == nullptr) return {};
    return {label.data, std::min(label.size, longest_label)};
  }

  [[nodiscard]] std::unique_ptr<Model> open(const SourceView& source, const Limits& limits,
                                            std::vector<Warning>& warnings) const override {
    return std::make_unique<LocalModel>(plugin_, source, limits, warnings);
  }

 private:
  Descriptor plugin_;
};

}  // namespace

std::unique_ptr<Adapter> local_adapter(const verbatim_plugin* plugin, std::string path) {
  return std::make_unique<LocalAdapter>(plugin, std::move(path));
}

verbatim_string to_abi(std::string_view text) { return {text.data(), text.size()}; }

verbatim_source to_abi(const SourceView& source) {
  std::uint32_t flags = 0;
  if (source.is_text) flags |= VERBATIM_SOURCE_TEXT;
  if (source.is_truncated) flags |= VERBATIM_SOURCE_TRUNCATED;
  return {sizeof(verbatim_source),   flags,
          to_abi(source.bytes),      to_abi(source.name),
          to_abi(source.media_type), source.byte_length};
}

verbatim_limits to_abi(const Limits& limits) {
  return {sizeof(verbatim_limits), limits.depth, limits.nodes, limits.attributes,
          limits.string_bytes};
}

const verbatim_host& host_functions() {
  static constexpr verbatim_host host{sizeof host, VERBATIM_ABI_VERSION, &no_extension};
  return host;
}

}  // namespace verbatim
