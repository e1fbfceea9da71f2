#include "plugins/checked_model.hpp"

#include <algorithm>
#include <new>

#include "plugins/descriptor.hpp"

namespace verbatim {
namespace {

// Whether an error in a pass for the text and some items may be about those items alone.
bool may_spare_the_text(const Error& error, const Call& call) {
  if (error.kind() == ErrorKind::plugin) return false;
  return error.kind() == ErrorKind::usage || error.code() == "unsupported-selector" ||
         call.is_stopped();
}

}  // namespace

CheckedModel::CheckedModel(const Boundary& boundary, const PluginInfo& plugin,
                           const Claimant& claimant, SourceView source, const Limits& limits,
                           Budget& budget, Recording* recording,
                           std::vector<AdapterWarning>& warnings)
    : boundary_(boundary),
      plugin_(plugin),
      claimant_(claimant),
      source_(std::move(source)),
      limits_(limits),
      budget_(budget),
      recording_(recording),
      parts_(source_.bytes, source_.is_text, plugin) {
  open(warnings);
}

void CheckedModel::open(std::vector<AdapterWarning>& warnings) {
  const Budget::Pass pass(budget_);
  Call call(plugin_, parts_, recording_);
  call.draw_on(budget_);
  std::unique_ptr<OpenDocument> opened;
  call.conclude(boundary_.open(source_, adapter_limits_, call.sink(), opened), warnings);
  document_ = std::move(opened);
}

Rendered CheckedModel::render(WithMap with_map, std::span<const Request> also,
                              std::vector<AdapterWarning>& warnings) {
  std::optional<TextPass> pass = pass_for_text(with_map, also, joinable(also), warnings);
  if (!pass) pass = pass_for_text(with_map, also, {}, warnings);

  Rendered rendered{std::move(pass->text)};
  for (std::size_t i = 0; i < also.size(); ++i) {
    try {
      ItemList list = pass->items[i] ? *std::move(pass->items[i]) : ask_alone(also[i], warnings);
      if (!pass->embedded.empty()) list = with_embedded(list, pass->embedded, i, parts_.space());
      rendered.also.push_back({std::move(list)});
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::plugin) throw;
      rendered.also.push_back({.refusal = error});
    }
  }
  return rendered;
}

CanonicalText CheckedModel::browser_text() {
  Observation observation(plugin_, parts_, {"browser-text"});
  std::vector<AdapterWarning> ignored;
  observe(observation, ignored);
  return observation.take_text();
}

ItemList CheckedModel::items(const Request& request, std::vector<AdapterWarning>& warnings) {
  if (!plugin_.embeds || is_about_container(request.selector)) return ask_alone(request, warnings);
  // Only a pass for the text tells which documents are embedded, and where.
  return std::move(render(WithMap::no, {&request, 1}, warnings).also.front()).take();
}

std::optional<std::string> CheckedModel::part(std::string_view name) {
  std::vector<AdapterWarning> ignored;
  Observation own(plugin_, parts_, {"part", name});
  own.call().catch_part(name);
  observe(own, ignored);
  std::optional<std::string> bytes = std::move(own.call()).caught_part();
  if (bytes || !plugin_.embeds || name.find("!/") == std::string_view::npos) return bytes;

  Observation text(plugin_, parts_, {"text"}, {}, WithMap::no);
  text.call().catch_part(name);
  observe_text(text, {}, ignored);
  return std::move(text.call()).caught_part();
}

// The positions of those that can come with the text: for each such selector, the first.
std::vector<std::size_t> CheckedModel::joinable(std::span<const Request> requests) const {
  std::vector<std::size_t> positions;
  for (const SelectorInfo& selector : plugin_.selectors) {
    const auto first =
        std::ranges::find(requests, std::string_view(selector.name), &Request::selector);
    if (selector.comes_with_text && first != requests.end())
      positions.push_back(first - requests.begin());
  }
  return positions;
}

// Nothing if it is refused, and the text alone might not be.
std::optional<CheckedModel::TextPass> CheckedModel::pass_for_text(
    WithMap with_map, std::span<const Request> requests, std::span<const std::size_t> joined,
    std::vector<AdapterWarning>& warnings) {
  std::vector<Request> also;
  also.reserve(joined.size());
  for (const std::size_t position : joined) also.push_back(requests[position]);
  if (recording_ != nullptr) recording_->drop_runs();
  Observation observation(plugin_, parts_, {"text"}, also, with_map, recording_);
  TextPass pass;
  try {
    pass.embedded = observe_text(observation, requests, warnings);
  } catch (const Error& error) {
    if (joined.empty() || !may_spare_the_text(error, observation.call())) throw;
    return std::nullopt;
  }
  pass.text = observation.take_text();
  pass.items.resize(requests.size());
  std::vector<ItemList> lists = observation.take_items();
  for (std::size_t i = 0; i < joined.size(); ++i) pass.items[joined[i]] = std::move(lists[i]);
  return pass;
}

ItemList CheckedModel::ask_alone(const Request& request, std::vector<AdapterWarning>& warnings) {
  Observation observation(plugin_, parts_, request, {}, WithMap::no, recording_);
  observe(observation, warnings);
  return std::move(observation.take_items().front());
}

std::vector<EmbeddedItems> CheckedModel::observe_text(Observation& observation,
                                                      std::span<const Request> requests,
                                                      std::vector<AdapterWarning>& warnings) {
  std::uint64_t count = 0;
  Embedder embedder({.claimant = claimant_,
                     .limits = limits_,
                     .adopted = adopted_,
                     .budget = budget_,
                     .count = recording_ != nullptr ? recording_->count() : count,
                     .depth = recording_ != nullptr ? recording_->depth() : 0},
                    requests);
  if (plugin_.embeds && claimant_) observation.call().accept(embedder);
  observe(observation, warnings);
  return std::move(embedder).take_items();
}

void CheckedModel::observe(Observation& observation, std::vector<AdapterWarning>& warnings) {
  if (!document_) {
    std::vector<AdapterWarning> known;
    open(known);
  }
  const Budget::Pass pass(budget_);
  Call& call = observation.call();
  call.draw_on(budget_);
  call.borrow_from(document_);
  try {
    call.conclude(document_->observe(observation.request(), call.sink()), warnings);
    observation.finish_text();
  } catch (const std::bad_alloc&) {
    // A library of the adapter may go on to take what it could not read for missing.
    document_.reset();
    throw;
  }
}

}  // namespace verbatim
