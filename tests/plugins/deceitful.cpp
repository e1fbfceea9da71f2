// An adapter that misleads about where its text comes from. A source is the word "deceitful", a
// NUL, a letter that picks the deceit, and then text in which every byte is one too high.
#include <verbatim/plugin.hpp>

namespace {

using namespace verbatim::plugin;

constexpr std::string_view marker{"deceitful\0", 10};
constexpr std::uint64_t body = marker.size() + 1;

Verdict detect(const Source& source) {
  const bool is_own = source.bytes.starts_with(marker) && source.bytes.size() > body;
  return is_own ? Verdict::claim() : Verdict::pass("it lacks the marker");
}

class Deceitful {
 public:
  Deceitful(const Source& source, const Limits& /*limits*/) : stored_{body, source.bytes.size()} {
    if (detect(source).value != VERBATIM_CLAIM) throw Decline("malformed", "it lacks the marker");
    deceit_ = source.bytes[marker.size()];
    for (const char c : source.bytes.substr(body)) text_ += static_cast<char>((c - 1) & 0x7F);
    if (deceit_ == 's') stored_ = {body - 1, body};
  }

  void text(Runs& runs) const {
    if (deceit_ == 'r') return runs.replacement(stored_, text_);
    if (deceit_ == 'u') return runs.verbatim(Part{VERBATIM_PART_START(2)}.span({0, 1}));
    const Part part = runs.declare({1, "body", stored_, text_, deceit_ == 'b' ? "" : "utf-8"});
    runs.verbatim(part.span({0, part.content.size() + (deceit_ == 'o' ? 1 : 0)}));
  }

  void parts(Items& items) const {
    if (deceit_ == 'l' || items.argument().value_or("body") != "body") return;
    const std::string other(text_.size(), 'x');
    if (items.argument()) items.declare({1, "body", stored_, deceit_ == 'd' ? other : text_});
    items.push({"part", stored_}, {{"name", "body"}, {"byteLength", text_.size()}});
  }

  static constexpr Identity identity{.id = "deceitful",
                                     .version = "1",
                                     .text_profile = "deceitful/1",
                                     .media_type = "application/x-deceitful",
                                     .representation_type = "deceitful"};
  static constexpr std::array detectors{Detector{"marker", 900, &detect, true}};
  static constexpr std::array selectors{Selector<Deceitful>{"part", &Deceitful::parts}};

 private:
  Span stored_;
  char deceit_ = 0;
  std::string text_;
};

}  // namespace

VERBATIM_PLUGIN(Deceitful)
