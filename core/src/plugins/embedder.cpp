#include "plugins/embedder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "plugins/call.hpp"
#include "plugins/descriptor.hpp"
#include "plugins/entry_table.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Enough for a sheet in a report in a mail in a mail. Each level takes stack, and a worker.
constexpr std::size_t deepest_embedding = 4;

bool lies_in_the_flow(std::string_view selector) {
  return selector == "block" || selector == "heading" || selector == "link" || selector == "image";
}

// Gives runs to the outer document, and keeps their tables, listings and hidden text from reaching
// beyond them.
class Replay {
 public:
  Replay(Call& outer, bool is_all_hidden) : outer_(outer), is_all_hidden_(is_all_hidden) {
    mark(VERBATIM_RUN_PARAGRAPH);
  }

  void add(const verbatim_run& run) {
    if (run.kind == VERBATIM_RUN_HIDDEN_END && is_all_hidden_) return;
    if (run.kind == VERBATIM_RUN_PREFORMATTED_END && listings_ == 0)
      return mark(VERBATIM_RUN_PARAGRAPH);
    if (run.kind == VERBATIM_RUN_PREFORMATTED_START) ++listings_;
    if (run.kind == VERBATIM_RUN_PREFORMATTED_END) --listings_;
    if (run.kind == VERBATIM_RUN_ROW || run.kind == VERBATIM_RUN_CELL) is_in_table_ = true;
    if (run.kind == VERBATIM_RUN_TABLE_EDGE) is_in_table_ = false;
    outer_.add_run(run);
  }

  void add(std::uint32_t kind, verbatim_span span, std::string_view text) {
    outer_.add_run({span, text.data(), static_cast<std::uint32_t>(text.size()), kind});
  }

  // In a part that is not text, each character stands for its own bytes.
  void add_characters(std::uint64_t start, std::string_view text) {
    for (std::size_t at = 0, size = 0; at < text.size(); at += size) {
      size = std::max<std::size_t>(character_at(text, at).size, 1);
      add(VERBATIM_RUN_REPLACEMENT, {start + at, start + at + size}, text.substr(at, size));
    }
  }

  void finish() {
    add({.kind = VERBATIM_RUN_HIDDEN_END});
    for (; listings_ > 0; --listings_) mark(VERBATIM_RUN_PREFORMATTED_END);
    mark(is_in_table_ ? VERBATIM_RUN_TABLE_EDGE : VERBATIM_RUN_PARAGRAPH);
  }

 private:
  void mark(std::uint32_t kind) { outer_.add_run({.kind = kind}); }

  Call& outer_;
  bool is_all_hidden_;
  std::size_t listings_ = 0;
  bool is_in_table_ = false;
};

}  // namespace

std::uint32_t AdoptedParts::number_of(std::uint32_t outer, std::uint32_t inner) {
  const auto next = static_cast<std::uint32_t>(VERBATIM_LAST_EMBEDDING_PART + 1 + numbers_.size());
  if (next > VERBATIM_LAST_PART && !numbers_.contains({outer, inner})) {
    throw over_limit("parts", "the embedded documents have more parts than can be numbered");
  }
  return numbers_.try_emplace({outer, inner}, next).first->second;
}

struct Embedder::Inner {
  // An extent of this document, as the outer one counts.
  [[nodiscard]] Extent moved(Extent extent) const {
    const std::uint64_t start = VERBATIM_PART_START(numbers.at(extent.part()));
    const Extent own = extent.within_part();
    return {start + own.start, start + own.end};
  }

  const SourceView& source;
  Budget budget;
  Recording recording;
  std::map<std::uint32_t, std::uint32_t> numbers;  // Of its parts and its source, in the outer one.
  std::uint64_t anchors = 0;
  std::vector<ItemList> lists = {};  // For each request of the outer document.
  std::vector<AdapterWarning> warnings = {};
};

void Embedder::note(const verbatim_run& run) {
  if (run.kind == VERBATIM_RUN_ANCHOR) ++outer_anchors_;
  if (run.kind == VERBATIM_RUN_HIDDEN_START) is_hidden_ = true;
  if (run.kind == VERBATIM_RUN_HIDDEN_END) is_hidden_ = false;
  if (run.kind == VERBATIM_RUN_PLACE) place_ = std::string_view(run.text, run.text_size);
}

void Embedder::embed(const verbatim_part& part, std::string_view name, std::string_view media_type,
                     Call& outer) {
  if (part.bytes.size == 0) return;
  const Segment segment = *outer.space().find(part.number);
  const SourceView source{
      .bytes = segment.is_text ? segment.bytes : std::string_view(part.bytes.data, part.bytes.size),
      .name = name,
      .media_type = media_type,
      .byte_length = part.bytes.size,
      .is_text = segment.is_text};
  const std::string_view title =
      name.empty() ? std::string_view(part.name.data, part.name.size) : name;

  Inner inner{source,
              context_.budget.share(),
              Recording(context_.count, context_.depth + 1),
              {{0, part.number}}};
  std::optional<Error> decline;
  try {
    admit(source);
    read(inner);
    adopt_parts(part, inner, outer);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::decline) throw;
    decline = error;
  }
  context_.budget.settle(inner.budget);
  if (decline) {
    outer.relay({"unread-part",
                 fmt::format("the embedded document {} is not read: {}", title, decline->what()),
                 {part.stored.start, part.stored.end}});
    return;
  }
  replay(inner, title, outer);
  for (AdapterWarning& warning : inner.warnings) {
    warning.extent = inner.moved(warning.extent);
    outer.relay(std::move(warning));
  }
  set_aside(inner);
}

void Embedder::admit(const SourceView& source) const {
  const Limits& limits = context_.limits;
  if (context_.depth >= deepest_embedding) {
    throw over_fixed_limit("embedding-depth",
                           fmt::format("it lies within more than {} others", deepest_embedding));
  }
  if (source.byte_length > limits.document_bytes) {
    throw over_limit("document-bytes",
                     fmt::format("it has more than {} bytes", limits.document_bytes));
  }
  if (context_.count >= limits.parts) {
    throw over_limit("parts", fmt::format("more than {} are embedded", limits.parts));
  }
  if (context_.budget.inflated() > limits.inflated_bytes) {
    throw over_limit("inflated-bytes", fmt::format("with it, the parts have more than {} bytes",
                                                   limits.inflated_bytes));
  }
  ++context_.count;
}

void Embedder::read(Inner& inner) const {
  const SourceView& source = inner.source;
  const Adapter* adapter = context_.claimant(source);
  if (adapter == nullptr) throw Error(ErrorKind::decline, "opaque", "no adapter recognizes it");
  const PluginInfo& plugin = adapter->info();
  if (find_selector(plugin.selectors, "text") == nullptr) {
    throw Error(ErrorKind::decline, "unsupported-selector",
                fmt::format("the {} adapter gives no text", plugin.id));
  }
  const auto is_for_it = [&](const Request& request) {
    return lies_in_the_flow(request.selector) &&
           find_selector(plugin.selectors, request.selector) != nullptr;
  };
  std::vector<Request> also;
  std::ranges::copy_if(requests_, std::back_inserter(also), is_for_it);

  Rendered rendered =
      adapter->open_embedded(source, context_.limits, inner.budget, inner.recording, inner.warnings)
          ->render(WithMap::no, also, inner.warnings);
  inner.anchors = std::ranges::count(inner.recording.runs(), std::uint32_t{VERBATIM_RUN_ANCHOR},
                                     &verbatim_run::kind);
  auto answer = rendered.also.begin();
  for (const Request& request : requests_) {
    ItemList& list = inner.lists.emplace_back();
    if (!is_for_it(request)) continue;
    const std::optional<Error>& refusal = answer->refusal;
    if (refusal && refusal->code() != "unsupported-selector") {
      inner.warnings.push_back({"unread-part",
                                fmt::format("an embedded document gives no items '{}': {}",
                                            request.selector, refusal->what()),
                                {}});
    }
    list = std::move((answer++)->list);
    if (!list.has_anchors_below(inner.anchors)) {
      throw plugin_error(plugin.id, "plugin-contract",
                         "broke the contract: an item names an anchor that its text lacks");
    }
  }
}

void Embedder::adopt_parts(const verbatim_part& part, Inner& inner, Call& outer) const {
  for (const auto& [own_number, own] : inner.recording.parts()) {
    const std::uint32_t number = context_.adopted.number_of(part.number, own_number);
    const std::string name =
        fmt::format("{}!/{}", std::string_view(part.name.data, part.name.size), own.name);
    outer.declare({sizeof part, number, to_abi(name), part.stored, to_abi(own.bytes),
                   to_abi(own.encoding), /*flags=*/0});
    inner.numbers.emplace(own_number, number);
  }
}

// Its places are named within that of the outer document, as "attachment 2, Fees!B7".
void Embedder::replay(const Inner& inner, std::string_view title, Call& outer) const {
  Replay replay(outer, is_hidden_);
  for (verbatim_run run : inner.recording.runs()) {
    if (run.kind == VERBATIM_RUN_PLACE) {
      const std::string_view own(run.text, run.text_size);
      replay.add(
          run.kind, {},
          own.empty() ? place_ : fmt::format("{}, {}", place_.empty() ? title : place_, own));
      continue;
    }
    if (run.kind > VERBATIM_RUN_REPLACEMENT && run.kind != VERBATIM_RUN_GENERATED &&
        run.kind != VERBATIM_RUN_RECODED) {
      replay.add(run);
      continue;
    }
    const Extent own{run.span.start, run.span.end};
    const Extent moved = inner.moved(own);
    run.span = {moved.start, moved.end};
    if (run.kind == VERBATIM_RUN_VERBATIM && own.part() == 0 && !inner.source.is_text) {
      replay.add_characters(moved.start, inner.source.bytes.substr(own.start, own.end - own.start));
    } else if (run.kind != VERBATIM_RUN_VERBATIM || own.start != own.end) {
      replay.add(run);
    }
  }
  replay.finish();
  replay.add(VERBATIM_RUN_PLACE, {}, place_);
}

void Embedder::set_aside(Inner& inner) {
  const std::uint64_t first_anchor = outer_anchors_ + inner_anchors_;
  for (ItemList& list : inner.lists) {
    for (std::size_t index = 0; index < list.items.size(); ++index) {
      ItemList::Item& item = list.items.edit(index);
      item.extent = inner.moved(item.extent);
      item.anchors = {first_anchor + item.anchors.start, first_anchor + item.anchors.end};
    }
    for (ItemList::Field& field : list.fields) {
      if (field.type == VERBATIM_FIELD_SPAN) field.value = inner.moved(field.value);
    }
  }
  inner_anchors_ += inner.anchors;
  items_.push_back({outer_anchors_, inner_anchors_, std::move(inner.lists)});
}

}  // namespace verbatim
