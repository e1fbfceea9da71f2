// An adapter written against plugin.hpp of release 1.0.0, with all that the header offers.
//
// It reads lines after a first one of "%cards": "= " starts a heading, "|" a cell, ">" preformatted
// text and "!" a remark that is no text. A form feed starts a page.
#include <vector>
#include <verbatim/plugin.hpp>

namespace {

using namespace verbatim::plugin;

constexpr std::string_view marker = "%cards";

Verdict by_marker(const Source& source) {
  if (source.is_text && source.bytes.starts_with(marker)) return Verdict::claim();
  if (source.extension() == ".cards" || source.media_type == "text/x-cards") {
    return Verdict::near_miss("it lacks the marker of cards");
  }
  return Verdict::pass("it has no marker");
}

Verdict never(const Source& /*source*/) { return {VERBATIM_PASS, "it never claims"}; }

class Cards {
 public:
  Cards(const Source& source, const Limits& limits) : source_(source) {
    const std::string_view bytes = source.bytes;
    if (!source.is_text || !bytes.starts_with(marker)) throw Decline("malformed", "no marker");
    for (std::size_t end = bytes.find('\n'); end < bytes.size() - 1;) {
      const std::size_t start = end + 1;
      end = std::min(bytes.find('\n', start), bytes.size());
      if (start < end) lines_.push_back({start, end});
    }
    if (lines_.size() > limits.nodes) throw Decline::over_limit("nodes", "it has too many lines");
  }

  void text(Runs& runs) {
    runs.page(0);
    bool in_table = false;
    for (const Span line : lines_) {
      const char first = source_.bytes[line.start];
      if (std::exchange(in_table, first == '|') != (first == '|')) runs.mark(Mark::table_edge);
      push_line(runs, first, line);
    }
    if (in_table) runs.mark(Mark::table_edge);
    runs.flush();
  }

  void headings(Items& items) {
    for (const Span line : lines_) {
      if (source_.bytes[line.start] == '=') items.push({"heading", line, true}, {{"level", 1}});
    }
  }

  void facts(Items& items) const {
    const std::string_view word = items.argument().value_or("none");
    if (word.empty()) throw BadArgument("WORD is empty");
    const Span start{0, marker.size()};
    std::vector<Field> fields = {{"word", word},
                                 {"nothing", nullptr},
                                 {"half", 0.5},
                                 {"isTruncated", source_.is_truncated},
                                 {"bytes", source_.byte_length},
                                 {"marker", start},
                                 {"absent", std::optional<Span>()}};
    if (items.wants("name")) fields.emplace_back("name", source_.name);
    if (items.asks_for("extra")) fields.emplace_back("extra", -1);
    items.push({.kind = "facts", .span = start, .is_container = false}, fields);
    items.push(Item{"nowhere"});
    items.warn("facts", "they were asked for", start);
  }

  static std::string_view declared_encoding(const Source& raw) {
    return raw.bytes.starts_with(marker) ? "koi8-r" : "";
  }

  static constexpr Identity identity{"cards",        "1.0.0",      "cards/1",
                                     "text/x-cards", "card-lines", "cards"};
  static constexpr std::array detectors{
      Detector{"marker", 950, &by_marker},
      Detector{.name = "never", .priority = 10, .detect = &never, .accepts_binary = true}};
  static constexpr std::array selectors{
      Selector<Cards>{"heading", &Cards::headings},
      Selector<Cards>{"cards-facts", &Cards::facts, "Every type of field",
                      Argument::optional("WORD")},
      Selector<Cards>{.name = "cards-word",
                      .answer = Method<Cards>(&Cards::facts),
                      .help = "The same, with a word",
                      .argument = Argument::required("WORD")}};

 private:
  void push_line(Runs& runs, char first, Span line) const {
    const Span rest{line.start + 1, line.end};
    switch (first) {
      case '\f':
        return runs.page(line.start);
      case '!':
        return runs.warn("remark", "it is not text", line);
      case '=':
        runs.mark(Mark::paragraph);
        runs.verbatim(rest);
        return runs.mark(Mark::paragraph);
      case '>':
        runs.mark(Mark::preformatted_start);
        runs.verbatim(rest);
        runs.mark(Mark::preformatted_end);
        return runs.mark(Mark::line);
      case '|':
        runs.mark(Mark::row);
        return push_words(runs, line, '|');
      default:
        push_words(runs, line, '&');
        runs.mark(Mark::space);
        return runs.mark(Mark::hard_line);
    }
  }

  // A bar starts a cell, and an ampersand is spelled out.
  void push_words(Runs& runs, Span line, char special) const {
    for (std::uint64_t start = line.start; start < line.end;) {
      const std::uint64_t end = std::min(source_.bytes.find(special, start), line.end);
      if (start < end) runs.verbatim({start, end});
      if (end == line.end) return;
      special == '|' ? runs.mark(Mark::cell) : runs.replacement({end, end + 1}, "and");
      start = end + 1;
    }
  }

  Source source_;
  std::vector<Span> lines_;
};

constexpr Identity designated{.id = "a",
                              .version = "b",
                              .text_profile = "c",
                              .media_type = "d",
                              .representation_type = "e",
                              .selector_prefix = "f"};
static_assert(designated.selector_prefix == "f" && Cards::identity.selector_prefix == "cards");
static_assert(Argument{"N", VERBATIM_ARGUMENT_REQUIRED}.use == Argument::required("N").use);
static_assert(Detector{"a", 1, &never, true}.accepts_binary);
static_assert(std::is_base_of_v<verbatim_field, Field> && std::is_same_v<Span, verbatim_span>);
static_assert(std::is_same_v<Limits, verbatim_limits>);

}  // namespace

VERBATIM_PLUGIN(Cards)
