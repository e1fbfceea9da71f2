// An adapter that tells of each pass it makes. The first line of a source is "tally" and a quirk.
// The rest is its text, and also its one block, heading, link and image.
#include <cstdint>
#include <string>
#include <verbatim/plugin.hpp>

namespace {

using namespace verbatim::plugin;

Verdict detect(const Source& source) {
  return source.bytes.starts_with("tally") ? Verdict::claim()
                                           : Verdict::pass("it lacks the marker");
}

class Tally {
 public:
  Tally(const Source& source, const Limits& /*limits*/)
      : quirk_(source.bytes.substr(0, source.bytes.find('\n'))),
        body_{quirk_.size(), source.bytes.size()},
        tells_(quirk_.starts_with("tally") && quirk_ != "tally differs") {}

  void text(Runs& runs) {
    std::string answered = runs.wants_text() ? " text" : "";
    for (const char* selector : {"metadata", "block", "heading", "link", "main"}) {
      if (runs.items_for(selector)) answered += std::string(" ") + selector;
    }
    ++passes_;
    tell(answered, runs);

    runs.verbatim(body_);
    if (auto items = runs.items_for("metadata")) {
      items->push({"metadata"}, {{"name", "title"}, {"value", "Tally"}});
    }
    if (auto items = runs.items_for("block")) push_block(*items);
    if (auto items = runs.items_for("heading")) {
      const bool differs = quirk_ == "tally differs" && runs.wants_text();
      items->push({"heading", body_}, {{"level", differs ? 2 : 1}});
    }
    if (auto items = runs.items_for("link")) push_links(*items);
    if (auto items = runs.items_for("main")) items->push({"main", body_});
  }

  void images(Items& items) {
    ++passes_;
    tell(" image", items);
    items.push({"image", body_}, {{"src", "a.png"}, {"alt", ""}});
  }

  static constexpr Identity identity{.id = "tally",
                                     .version = "1",
                                     .text_profile = "tally/1",
                                     .media_type = "text/x-tally",
                                     .representation_type = "tally"};
  static constexpr std::array detectors{Detector{"marker", 950, &detect}};
  static constexpr auto selectors = std::to_array<Selector<Tally>>(
      {{"metadata"}, {"block"}, {"heading"}, {"link"}, {"main"}, {"image", &Tally::images}});

 private:
  void tell(const std::string& answered, Output& output) const {
    if (!tells_) return;
    output.warn("pass", std::to_string(passes_) + ':' + answered, {});
  }

  void push_block(Items& items) const {
    if (items.argument() == "nonsense") throw BadArgument("that is no type");
    if (quirk_ == "tally blockless") throw Decline("unsupported-selector", "it has no blocks");
    items.push({"block", body_, true}, {{"type", "paragraph"}, {"depth", 0}});
  }

  void push_links(Items& items) const {
    const bool floods = quirk_ == "tally floods";
    const std::string href(floods ? 1U << 20U : 1U, 'a');
    // A flood ends when the engine refuses it, and `push` throws.
    for (auto left = floods ? UINT64_MAX : 1; left > 0; --left) {
      items.push({"link", body_}, {{"href", href}, {"hrefSpan", nullptr}});
    }
  }

  std::string_view quirk_;
  Span body_;
  bool tells_;  // If so, it cannot pass the check of determinism.
  int passes_ = 0;
};

}  // namespace

VERBATIM_PLUGIN(Tally)
