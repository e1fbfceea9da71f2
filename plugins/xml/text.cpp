#include "markup/meaning/formula.hpp"
#include "markup/meaning/glimpse.hpp"
#include "markup/raised_text.hpp"
#include "markup/xml_references.hpp"
#include "markup/xml_scanner.hpp"
#include "xml/document.hpp"

namespace verbatim::xml {
namespace {

using markup::Script;

// The children of an element with no text of its own each get a line.
class Lines {
 public:
  explicit Lines(const Document& document) : has_text_(document.has_text) {}

  // Returns whether the element starts a new line.
  bool open() {
    const bool starts_line = !open_.empty() && open_.back() == Children::on_lines;
    if (!open_.empty() && open_.back() == Children::none_yet) open_.back() = Children::on_lines;
    open_.push_back(has_text_[elements_++] != 0 ? Children::in_line : Children::none_yet);
    return starts_line;
  }

  void close() { open_.pop_back(); }
  [[nodiscard]] std::size_t depth() const { return open_.size(); }

 private:
  enum class Children : char { in_line, none_yet, on_lines };

  const std::vector<char>& has_text_;
  std::size_t elements_ = 0;
  std::vector<Children> open_;
};

// As JATS, DocBook and Elsevier's articles name them.
std::optional<Script> script_named(std::string_view name) {
  if (name == "sup" || name == "superscript") return Script::superscript;
  if (name == "sub" || name == "subscript" || name == "inf") return Script::subscript;
  return std::nullopt;
}

class TextEvents : public IgnoreEvents {
 public:
  TextEvents(const Document& document, plugin::Runs& runs)
      : xml_(document.xml), pen_(xml_, runs), lines_(document) {}

  void open(Span start_tag) {
    const bool starts_line = lines_.open();
    if (formula_.is_open()) return formula_.open({xml_, start_tag});
    const std::string_view name = markup::local_name(name_in(xml_, start_tag));
    // Data may have such a name too, and then stands on a line of its own.
    const std::optional<Script> script = script_named(name);
    if (script && !(starts_line && markup::is_blank(pen_.last())))
      return open_script(*script, start_tag);
    if (starts_line || name == "br" || name == "lb") {
      // TEI says so where a line ends inside a word.
      if (name != "lb" || markup::StartTag{xml_, start_tag}["break"] != "no") {
        pen_.mark(plugin::Mark::line);
      }
    } else if (start_tag.start == closed_at_) {
      pen_.keep_apart(markup::Apart::names);
    }
    if (name == "math") formula_.open({xml_, start_tag});
  }

  void close(Span end_tag) {
    if (formula_.is_open()) formula_.close(end_tag.end);
    if (!scripts_.empty() && scripts_.back().depth == lines_.depth()) {
      pen_.generated(end_tag, scripts_.back().closer);
      scripts_.pop_back();
    }
    lines_.close();
    closed_at_ = end_tag.end;
  }

  void text(Span span) { markup::push_with_references(*this, xml_, span, &read_reference); }
  void other(NodeKind kind, Span /*span*/, Span content) {
    if (kind == NodeKind::text) verbatim(content);
  }

  void verbatim(Span span) {
    if (!formula_.is_open() || !formula_.takes(markup::slice(xml_, span))) pen_.verbatim(span);
  }
  void replacement(Span span, std::string_view text) {
    if (!formula_.is_open() || !formula_.takes(text)) pen_.replacement(span, text);
  }

 private:
  struct OpenScript {
    std::size_t depth;
    std::string_view closer;
  };

  void open_script(Script script, Span tag) {
    const markup::Glimpse seen = markup::glimpse(xml_, tag);
    if (seen.text.empty()) return;
    const auto [before, after] =
        markup::script_marks(script, seen.text, pen_.last(), seen.following);
    pen_.generated(tag, before);
    scripts_.push_back({lines_.depth(), after});
  }

  std::string_view xml_;
  markup::Pen pen_;
  markup::Formula formula_{xml_, pen_};
  Lines lines_;
  std::vector<OpenScript> scripts_;
  std::size_t closed_at_ = SIZE_MAX;
};

}  // namespace

void push_text(const Document& document, plugin::Runs& runs) {
  TextEvents events(document, runs);
  Scanner(document.xml, document.limits, events).run();
}

}  // namespace verbatim::xml
