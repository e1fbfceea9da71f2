// The part of Reading that asks the adapter: for what is needed and missing, in one pass.
#include <algorithm>

#include "document/reading.hpp"
#include "plugins/descriptor.hpp"
#include "rendition/block_items.hpp"
#include "rendition/items.hpp"

namespace verbatim {

class Reading::Pass {
 public:
  using Ticket = std::optional<std::size_t>;  // Nothing if no request was made.

  Ticket ask(const Request& request) {
    requests.push_back(request);
    return requests.size() - 1;
  }

  // Throws its refusal.
  ItemList take(Ticket ticket) { return ticket ? std::move(answers[*ticket]).take() : ItemList(); }

  // An adapter may find only at the source that it has no such items.
  ItemList take_if_supported(Ticket ticket) {
    const Error* refusal =
        ticket && answers[*ticket].refusal ? &*answers[*ticket].refusal : nullptr;
    if (refusal != nullptr && refusal->code() == "unsupported-selector") return {};
    return take(ticket);
  }

  std::vector<Request> requests;
  std::vector<ItemAnswer> answers;
};

const Rendition& Reading::render(const Needs& needs) {
  const bool is_text_enough = needs.blocks.empty() && !needs.metadata && !needs.main;
  if (is_text_enough && progress_ >= (needs.map ? Progress::text_and_map : Progress::text)) {
    return rendition_;
  }
  Pass pass;
  add_to_rendition(needs, pass);
  return rendition_;
}

ItemList Reading::items(const Request& request, const std::optional<Needs>& needs) {
  require(request.selector);
  Pass pass;
  const Pass::Ticket ticket = pass.ask(request);
  if (needs) {
    add_to_rendition(*needs, pass);
  } else {
    run(pass, Progress::nothing);
  }
  return pass.take(ticket);
}

const Metadata& Reading::metadata() {
  if (!rendition_.metadata) {
    rendition_.metadata = offers("metadata") ? metadata_of(items({"metadata"})) : Metadata();
  }
  return *rendition_.metadata;
}

const Rendition& Reading::browser_text() {
  if (!plugin().has_browser_text) return render();
  if (!browser_text_) {
    require("text");
    CanonicalText text = model().browser_text();
    browser_text_.emplace().hold(std::move(text));
    browser_text_->origins = &origins_;
  }
  return *browser_text_;
}

void Reading::add_to_rendition(const Needs& needs, Pass& pass) {
  require("text");
  const auto ask = [&](bool is_needed, const Request& request) {
    return is_needed && offers(request.selector) ? pass.ask(request) : std::nullopt;
  };
  const bool lacks_blocks = !block_types_.contain(needs.blocks);
  const bool lacks_metadata = needs.metadata && !rendition_.metadata;
  const bool lacks_main = needs.main && !rendition_.main;

  // An adapter that does not answer `block` gives its headings.
  const bool has_blocks = offers("block");
  const BlockTypes types = block_types_ | needs.blocks;
  const std::string names = lacks_blocks ? argument_for(types) : "";
  Request of_blocks{has_blocks ? "block" : "heading"};
  if (has_blocks && types != BlockTypes::all()) of_blocks.argument = names;
  const auto blocks =
      ask(lacks_blocks && (has_blocks || types.contain({BlockType::heading})), of_blocks);
  const auto metadata = ask(lacks_metadata, {"metadata"});
  const auto main = ask(lacks_main, {"main"});

  const bool needs_map = needs.map || needs.main || !needs.blocks.empty();
  run(pass, needs_map ? Progress::text_and_map : Progress::text);

  if (lacks_blocks) {
    block_items_ = std::make_shared<const ItemList>(pass.take_if_supported(blocks));
    block_types_ = types;
  }
  if (lacks_metadata) rendition_.metadata = metadata_of(pass.take(metadata));
  if (lacks_main) rendition_.main = main_of(rendition_, pass.take(main));
  if (needs.blocks.empty()) return;
  // Just the types that are asked for, so that no answer depends on the questions before it.
  std::shared_ptr<const Structure>& structure = structures_[needs.blocks];
  if (!structure) {
    structure = std::make_shared<const Structure>(
        structure_of(rendition_, *block_items_, has_blocks, needs.blocks));
  }
  rendition_.structure = structure;
}

void Reading::run(Pass& pass, Progress wanted) try {
  if (wanted != Progress::nothing ||
      !std::ranges::all_of(pass.requests, is_about_container, &Request::selector)) {
    transcribe();
  }
  std::vector<AdapterWarning> warnings;
  if (progress_ < wanted) {
    const WithMap with_map = wanted == Progress::text_and_map ? WithMap::yes : WithMap::no;
    Rendered rendered = model().render(with_map, pass.requests, warnings);
    take_text(std::move(rendered.text), wanted);
    pass.answers = std::move(rendered.also);
  } else {
    for (const Request& request : pass.requests) {
      try {
        pass.answers.push_back({model().items(request, warnings)});
      } catch (const Error& error) {
        if (error.kind() != ErrorKind::decline) throw;
        pass.answers.push_back({{}, explained(error)});
      }
    }
  }
  if (model_) keep(std::move(warnings));
  for (const ItemAnswer& answer : pass.answers) check_anchors(answer.list);
} catch (const Error& error) {
  if (error.code() != "no-text") throw;
  throw explained(error);
}

void Reading::take_text(CanonicalText text, Progress kind) {
  if (progress_ == Progress::nothing) {
    rendition_.hold(std::move(text));
  } else if (text.text == rendition_.text) {  // Which has been handed out, and so stays.
    rendition_.map = std::move(text.map);
    rendition_.landmarks = std::move(text.landmarks);
  } else {
    throw plugin_error(plugin().id, "plugin-contract",
                       "broke the contract: it gave two different texts for one source");
  }
  progress_ = kind;
}

void Reading::check_anchors(const ItemList& list) {
  const bool has_none = list.has_anchors_below(0);
  if (has_none || list.has_anchors_below(render().landmarks.anchors.size())) return;
  throw plugin_error(plugin().id, "plugin-contract",
                     "broke the contract: an item names an anchor that its text lacks");
}

}  // namespace verbatim
