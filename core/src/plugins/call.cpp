#include "plugins/call.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <new>

#include "plugins/embedder.hpp"
#include "plugins/entry_table.hpp"
#include "source/limits.hpp"
#include "text/utf8.hpp"

namespace verbatim {

template <auto Member, class... Arguments>
auto Call::guarded(const verbatim_sink* sink, Arguments... arguments) noexcept {
  Call& call = *static_cast<Call*>(sink->context);
  using Result = decltype((call.*Member)(arguments...));
  try {
    if (!call.failure_) return (call.*Member)(arguments...);
  } catch (...) {
    call.failure_ = std::current_exception();
  }
  return static_cast<Result>(VERBATIM_STOPPED);
}

Call::Call(const PluginInfo& plugin, Parts& parts, Recording* recording)
    : plugin_(plugin),
      parts_(parts),
      recording_(recording),
      sink_{.size = sizeof(verbatim_sink),
            .context = this,
            .runs = &guarded<&Call::runs, const verbatim_run*, std::uint64_t, std::uint64_t>,
            .item = &guarded<&Call::item, const verbatim_item*>,
            .warn = &guarded<&Call::warn, verbatim_string, verbatim_string, verbatim_span>,
            .decline = &guarded<&Call::decline, verbatim_string, verbatim_string, verbatim_string>,
            .explain = &guarded<&Call::explain, verbatim_string>,
            .part = &guarded<&Call::part, const verbatim_part*, verbatim_string*>,
            .embed = &guarded<&Call::embed, const verbatim_embedded*>} {
  errno = 0;  // For check_memory.
}

void Call::draw_on(Budget& budget) {
  budget_ = &budget;
  are_nodes_lowered_ = budget.lowers("nodes");
  are_bytes_lowered_ = budget.lowers("inflated-bytes");
  if (builder_ != nullptr) builder_->draw_on(budget);
}

void Call::record(const verbatim_run& run) {
  if (recording_ == nullptr) return;
  if (budget_ != nullptr) budget_->pay(sizeof run, "its text");
  recording_->add(run);
}

verbatim_status Call::runs(const verbatim_run* runs, std::uint64_t count, std::uint64_t stride) {
  if (builder_ == nullptr) throw ContractFault("it pushed runs that were not asked for");
  if (count != 0 && (runs == nullptr || stride < sizeof(verbatim_run))) {
    throw ContractFault("an array of runs is null, or its stride is too small");
  }
  builder_->add(runs, count, stride);
  if (recording_ == nullptr && embedder_ == nullptr) return VERBATIM_OK;
  for (const char* next = reinterpret_cast<const char*>(runs); count > 0; --count, next += stride) {
    const auto& run = *reinterpret_cast<const verbatim_run*>(next);
    record(run);
    if (embedder_ != nullptr) embedder_->note(run);
  }
  return VERBATIM_OK;
}

void Call::add_run(const verbatim_run& run) {
  builder_->add(&run, 1);
  record(run);
}

verbatim_status Call::item(const verbatim_item* item) {
  if (item == nullptr) throw ContractFault("an item is null");
  if (item->size < sizeof *item) throw ContractFault("an item's size is too small");
  if (item->answers >= collectors_.size()) {
    throw ContractFault("it pushed an item that was not asked for");
  }
  ItemCollector& collector = collectors_[item->answers];
  const std::uint64_t before = collector.bytes();
  collector.add(*item);
  if (budget_ != nullptr) budget_->pay(collector.bytes() - before, "its list of items");
  return VERBATIM_OK;
}

void Call::check_number(const verbatim_part* part) const {
  if (part == nullptr) throw ContractFault("a part is null");
  if (plugin_.embeds && part->number > VERBATIM_LAST_EMBEDDING_PART) {
    throw ContractFault("it gave a part a number that is the engine's");
  }
}

const Part& Call::declare(const verbatim_part& part, const Lender& lender) {
  if (budget_ != nullptr && part.size >= sizeof part &&
      parts_paid_for_.insert(part.number).second) {
    budget_->pay_for_part(part.bytes.size);
  }
  const Part& known = parts_.declare(part, lender);
  if (known.name == wanted_part_) caught_part_ = std::string_view(part.bytes.data, part.bytes.size);
  if (recording_ != nullptr) recording_->add(part);
  return known;
}

verbatim_status Call::part(const verbatim_part* part, verbatim_string* text) {
  check_number(part);
  declare(*part, lender_);
  if (part->encoding.size == 0) return VERBATIM_OK;
  if (text == nullptr) throw ContractFault("it gave no place for the text of a part");
  *text = to_abi(space().find(part->number)->bytes);
  return VERBATIM_OK;
}

verbatim_status Call::embed(const verbatim_embedded* embedded) {
  if (!plugin_.embeds) throw ContractFault("it embedded a document, and lacks the flag for that");
  if (builder_ == nullptr) throw ContractFault("it embedded a document, and no text was asked for");
  if (embedded == nullptr || embedded->size < sizeof *embedded) {
    throw ContractFault("an embedded document is null, or its size is too small");
  }
  const std::string_view name = checked_text(embedded->name, "an embedded document's name");
  const std::string_view media_type =
      checked_text(embedded->media_type, "an embedded document's media type");
  check_number(embedded->part);
  const bool has_encoding = !declare(*embedded->part).encoding.empty();
  verbatim_part part = *embedded->part;
  if (!has_encoding && is_text({part.bytes.data, part.bytes.size})) {
    part.encoding = to_abi("utf-8");
    declare(part);
  }
  if (embedder_ != nullptr) embedder_->embed(part, name, media_type, *this);
  return VERBATIM_OK;
}

void Call::warn(verbatim_string code, verbatim_string message, verbatim_span span) {
  add_warning(warnings_, {std::string(checked_text(code, "a warning's code")),
                          std::string(checked_text(message, "a warning's message")),
                          parts_.space().checked(span, "a warning's span")});
}

void Call::decline(verbatim_string code, verbatim_string message, verbatim_string limit) {
  const std::string name(checked_text(code, "a decline's code"));
  const std::string cause(checked_text(message, "a decline's message"));
  if (cause.empty()) throw ContractFault("a decline has no message");
  if (name == "limit-exceeded") {
    const std::string_view which = checked_text(limit, "a limit's name");
    if (which.empty()) throw ContractFault("a decline does not name the limit that was exceeded");
    decline_ = over(which, cause);
  } else if (name == "unsupported-selector" || name == "malformed" ||
             name == "doctype-internal-subset" || name == "encrypted" || name == "no-text") {
    decline_.emplace(ErrorKind::decline, name, cause);
  } else {
    throw ContractFault(fmt::format("'{}' is not a decline code", name));
  }
}

Error Call::over(std::string_view limit, std::string_view cause) const {
  if ((limit == "nodes" && are_nodes_lowered_) ||
      (limit == "inflated-bytes" && are_bytes_lowered_)) {
    return budget_->exceeded(cause);
  }
  return is_settable_limit(limit) ? over_limit(limit, cause) : over_fixed_limit(limit, cause);
}

void Call::explain(verbatim_string message) {
  explanation_ = checked_text(message, "an explanation");
}

Error Call::broken(std::string_view how) const {
  return plugin_error(plugin_.id, "plugin-contract", fmt::format("broke the contract: {}", how));
}

void Call::rethrow_failure() const {
  try {
    if (failure_) std::rethrow_exception(failure_);
  } catch (const ContractFault& fault) {
    throw broken(fault.what());
  }
}

// The ABI has one status for every failure. The C++ binding explains it with the words of the
// exception, and malloc leaves its trace in errno.
void Call::check_memory() const {
  if (errno == ENOMEM || explanation_ == std::bad_alloc().what()) throw std::bad_alloc();
}

void Call::conclude(verbatim_status status, std::vector<AdapterWarning>& warnings) {
  rethrow_failure();
  if (decline_ && status != VERBATIM_DECLINED && status != VERBATIM_FAILED) {
    throw broken(fmt::format("it declined, and then returned the status {}", status));
  }
  switch (status) {
    case VERBATIM_OK:
      warnings.insert(warnings.end(), warnings_.begin(), warnings_.end());
      return;
    case VERBATIM_BAD_ARGUMENT:
      if (!has_argument_) throw broken("it called an argument bad, and was given none");
      if (explanation_.empty()) throw broken("it called the argument bad, and did not say why");
      throw Error(ErrorKind::usage, "bad-argument", explanation_);
    case VERBATIM_FAILED:
      check_memory();
      throw plugin_error(plugin_.id, "plugin-failed", "failed: " + explanation_);
    case VERBATIM_DECLINED:
      throw decline_.value_or(broken("it declined without a code"));
    case VERBATIM_STOPPED:
      throw broken("it stopped without being told to");
    default:
      throw broken(fmt::format("it returned the unknown status {}", status));
  }
}

DetectorVerdict Call::conclude_detection(verbatim_verdict verdict) {
  rethrow_failure();
  if (verdict == VERBATIM_DETECTOR_FAILED) {
    check_memory();
    throw plugin_error(plugin_.id, "plugin-failed", "failed in detection: " + explanation_);
  }
  if (decline_) throw broken("a detector declined, which only open and observe may do");
  if (verdict > VERBATIM_NEAR_MISS) {
    throw broken(fmt::format("a detector returned the unknown verdict {}", verdict));
  }
  return {static_cast<DetectorVerdict::Kind>(verdict), std::move(explanation_)};
}

}  // namespace verbatim
