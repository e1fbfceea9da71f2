#include "plugins/checked_adapter.hpp"

#include <algorithm>

#include "plugins/descriptor.hpp"
#include "plugins/observation.hpp"

namespace verbatim {
namespace {

// Whether an error in a pass for the text and some items may be about those items alone.
bool may_spare_the_text(const Error& error, const Call& call) {
  if (error.kind() == ErrorKind::plugin) return false;
  return error.kind() == ErrorKind::usage || error.code() == "unsupported-selector" ||
         call.is_stopped();
}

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
    std::vector<Request> joined;
    std::vector<std::size_t> positions;  // Theirs, in `also`.
    for (std::size_t i = 0; i < also.size(); ++i) {
      if (!can_join(also[i], joined)) continue;
      joined.push_back(also[i]);
      positions.push_back(i);
    }
    Pass pass = pass_for_text(with_map, joined, warnings);

    Rendered rendered{std::move(pass.text)};
    for (std::size_t i = 0, next = 0; i < also.size(); ++i) {
      const bool is_answered = next < pass.items.size() && positions[next] == i;
      rendered.also.push_back(is_answered ? ItemAnswer{std::move(pass.items[next++])}
                                          : answer_alone(also[i], warnings));
    }
    return rendered;
  }

  CanonicalText browser_text() override {
    Observation observation(plugin_, parts_, {"browser-text"});
    std::vector<Remark> ignored;
    observe(observation, ignored);
    return observation.take_text();
  }

  ItemList items(const Request& request, std::vector<Remark>& warnings) override {
    Observation observation(plugin_, parts_, request);
    observe(observation, warnings);
    return std::move(observation.take_items().front());
  }

  std::optional<std::string> part(std::string_view name) override {
    Observation observation(plugin_, parts_, {"part", name});
    observation.call().catch_part(name);
    std::vector<Remark> ignored;
    observe(observation, ignored);
    return std::move(observation.call()).caught_part();
  }

  [[nodiscard]] const Parts& parts() const override { return parts_; }

 private:
  struct Pass {
    CanonicalText text;
    std::vector<ItemList> items;
  };

  [[nodiscard]] bool can_join(const Request& request, std::span<const Request> joined) const {
    const SelectorInfo* selector = find_selector(plugin_.selectors, request.selector);
    return selector != nullptr && selector->comes_with_text &&
           std::ranges::count(joined, request.selector, &Request::selector) == 0;
  }

  // If one of the requests is refused, it gives the text and no lists at all.
  Pass pass_for_text(WithMap with_map, std::span<const Request> also,
                     std::vector<Remark>& warnings) {
    {
      Observation observation(plugin_, parts_, {"text"}, also, with_map);
      try {
        observe(observation, warnings);
        return {observation.take_text(), observation.take_items()};
      } catch (const Error& error) {
        if (also.empty() || !may_spare_the_text(error, observation.call())) throw;
      }
    }
    return pass_for_text(with_map, {}, warnings);
  }

  ItemAnswer answer_alone(const Request& request, std::vector<Remark>& warnings) {
    try {
      return {items(request, warnings)};
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::plugin) throw;
      return {.refusal = error};
    }
  }

  void observe(Observation& observation, std::vector<Remark>& warnings) {
    Call& call = observation.call();
    call.conclude(document_->observe(observation.request(), call.sink()), warnings);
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
