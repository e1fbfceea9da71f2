#pragma once

#include "plugins/boundary.hpp"
#include "plugins/embedder.hpp"
#include "plugins/observation.hpp"

namespace verbatim {

// A document that a plugin has open. It decides which calls a question takes.
class CheckedModel final : public Model {
 public:
  // An embedded document has a recording.
  CheckedModel(const Boundary& boundary, const PluginInfo& plugin, const Claimant& claimant,
               SourceView source, const Limits& limits, Budget& budget, Recording* recording,
               std::vector<AdapterWarning>& warnings);

  Rendered render(WithMap with_map, std::span<const Request> also,
                  std::vector<AdapterWarning>& warnings) override;
  CanonicalText browser_text() override;
  ItemList items(const Request& request, std::vector<AdapterWarning>& warnings) override;
  std::optional<std::string> part(std::string_view name) override;

  [[nodiscard]] const Parts& parts() const override { return parts_; }

 private:
  struct TextPass {
    CanonicalText text;
    std::vector<std::optional<ItemList>> items;  // For each request, if the pass has answered it.
    std::vector<EmbeddedItems> embedded;
  };

  void open(std::vector<AdapterWarning>& warnings);
  [[nodiscard]] std::vector<std::size_t> joinable(std::span<const Request> requests) const;
  std::optional<TextPass> pass_for_text(WithMap with_map, std::span<const Request> requests,
                                        std::span<const std::size_t> joined,
                                        std::vector<AdapterWarning>& warnings);
  ItemList ask_alone(const Request& request, std::vector<AdapterWarning>& warnings);
  std::vector<EmbeddedItems> observe_text(Observation& observation,
                                          std::span<const Request> requests,
                                          std::vector<AdapterWarning>& warnings);
  void observe(Observation& observation, std::vector<AdapterWarning>& warnings);

  const Boundary& boundary_;
  const PluginInfo& plugin_;
  const Claimant& claimant_;
  SourceView source_;
  Limits limits_;
  Budget& budget_;
  Limits adapter_limits_ = budget_.adapter_limits();
  Recording* recording_;
  Parts parts_;
  AdoptedParts adopted_;
  // Null since memory ran out. The parts that it has lent keep it open.
  std::shared_ptr<OpenDocument> document_;
};

}  // namespace verbatim
