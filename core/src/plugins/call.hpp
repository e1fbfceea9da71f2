#pragma once

#include <verbatim/plugin.h>

#include <exception>
#include <span>
#include <unordered_set>

#include "plugins/adapter.hpp"
#include "plugins/item_collector.hpp"
#include "text/text_builder.hpp"

namespace verbatim {

class Embedder;

// The engine's side of one call into a plugin. What goes wrong in the sink is kept until the plugin
// has returned, so that nothing unwinds through it.
class Call {
 public:
  // The parts that the plugin declares go into `parts`. An embedded document has a recording.
  Call(const PluginInfo& plugin, Parts& parts, Recording* recording = nullptr);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  // Without these, pushing a run or an item breaks the contract.
  void accept(TextBuilder& builder) { builder_ = &builder; }
  void accept(std::span<ItemCollector> collectors) { collectors_ = collectors; }
  // Without this, an embedded document is only declared as a part, and not read.
  void accept(Embedder& embedder) { embedder_ = &embedder; }
  // Without this, calling the argument bad breaks the contract, since it would end a whole batch.
  void note_argument(const Request& request) { has_argument_ |= request.argument.has_value(); }
  // Without this, the text of a part is copied even if it is lent.
  void borrow_from(Lender lender) { lender_ = std::move(lender); }
  // Without this, nothing is paid for. It comes after the builder is accepted.
  void draw_on(Budget& budget);

  // Keeps the bytes of the part of this name, if the call declares it.
  void catch_part(std::string_view name) { wanted_part_ = name; }
  std::optional<std::string> caught_part() && { return std::move(caught_part_); }

  [[nodiscard]] const verbatim_sink& sink() const { return sink_; }
  // Whether the engine has told the plugin to stop.
  [[nodiscard]] bool is_stopped() const { return failure_ != nullptr; }

  // For the embedder, which gives these in the plugin's stead.
  const Part& declare(const verbatim_part& part, const Lender& lender = {});
  void add_run(const verbatim_run& run);
  void relay(AdapterWarning warning) { add_warning(warnings_, std::move(warning)); }
  [[nodiscard]] const AddressSpace& space() const { return parts_.space(); }

  // Throws the Error that the call amounts to, if any, or std::bad_alloc. Otherwise hands over its
  // warnings.
  void conclude(verbatim_status status, std::vector<AdapterWarning>& warnings);
  DetectorVerdict conclude_detection(verbatim_verdict verdict);

 private:
  template <auto Member, class... Arguments>
  static auto guarded(const verbatim_sink* sink, Arguments... arguments) noexcept;

  verbatim_status runs(const verbatim_run* runs, std::uint64_t count, std::uint64_t stride);
  verbatim_status item(const verbatim_item* item);
  verbatim_status part(const verbatim_part* part, verbatim_string* text);
  verbatim_status embed(const verbatim_embedded* embedded);
  void check_number(const verbatim_part* part) const;
  void warn(verbatim_string code, verbatim_string message, verbatim_span span);
  void decline(verbatim_string code, verbatim_string message, verbatim_string limit);
  void explain(verbatim_string message);

  void record(const verbatim_run& run);
  [[nodiscard]] Error over(std::string_view limit, std::string_view cause) const;
  void rethrow_failure() const;
  void check_memory() const;
  [[nodiscard]] Error broken(std::string_view how) const;

  const PluginInfo& plugin_;
  Parts& parts_;
  Recording* recording_;
  verbatim_sink sink_;
  TextBuilder* builder_ = nullptr;
  std::span<ItemCollector> collectors_;  // By verbatim_item.answers.
  Embedder* embedder_ = nullptr;
  Lender lender_;
  Budget* budget_ = nullptr;
  bool are_nodes_lowered_ = false;  // By the budget, in the limits that the adapter has.
  bool are_bytes_lowered_ = false;
  std::unordered_set<std::uint32_t> parts_paid_for_;
  bool has_argument_ = false;
  std::string_view wanted_part_;
  std::optional<std::string> caught_part_;
  std::vector<AdapterWarning> warnings_;
  std::optional<Error> decline_;
  std::string explanation_;
  std::exception_ptr failure_;
};

}  // namespace verbatim
