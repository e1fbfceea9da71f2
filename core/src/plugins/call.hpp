#pragma once

#include <verbatim/plugin.h>

#include <exception>

#include "plugins/adapter.hpp"
#include "plugins/item_collector.hpp"
#include "text/text_builder.hpp"

namespace verbatim {

// The engine's side of one call into a plugin. What goes wrong in the sink is kept until the plugin
// has returned, so that nothing unwinds through it.
class Call {
 public:
  Call(const PluginInfo& plugin, const SourceView& source);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  // Without these, pushing a run or an item breaks the contract.
  void accept(TextBuilder& builder) { builder_ = &builder; }
  void accept(ItemCollector& collector) { collector_ = &collector; }
  // Without this, so does calling the argument bad, which would end a whole batch.
  void note_argument(const Request& request) { has_argument_ = request.argument.has_value(); }

  [[nodiscard]] const verbatim_sink& sink() const { return sink_; }

  // Throws the Error that the call amounts to, if any. Otherwise hands over its warnings.
  void conclude(verbatim_status status, std::vector<Warning>& warnings);
  Verdict conclude_detection(verbatim_verdict verdict);

 private:
  template <auto Member, class... Arguments>
  static auto guarded(const verbatim_sink* sink, Arguments... arguments) noexcept;

  verbatim_status runs(const verbatim_run* runs, std::uint64_t count, std::uint64_t stride);
  verbatim_status item(const verbatim_item* item);
  void warn(verbatim_string code, verbatim_string message, verbatim_span span);
  void decline(verbatim_string code, verbatim_string message, verbatim_string limit);
  void explain(verbatim_string message);

  void rethrow_failure() const;
  [[nodiscard]] Error broken(std::string_view how) const;

  const PluginInfo& plugin_;
  const SourceView& source_;
  verbatim_sink sink_;
  TextBuilder* builder_ = nullptr;
  ItemCollector* collector_ = nullptr;
  bool has_argument_ = false;
  std::vector<Warning> warnings_;
  std::optional<Error> decline_;
  std::string explanation_;
  std::exception_ptr failure_;
};

// The decline for a limit, with the flag that raises it.
Error over_limit(std::string_view limit, std::string_view message);

}  // namespace verbatim
