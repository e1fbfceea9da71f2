#include "markup/xml_references.hpp"
#include "markup/xml_scanner.hpp"
#include "xml/document.hpp"

namespace verbatim::xml {
namespace {

class TextEvents {
 public:
  TextEvents(const Document& document, plugin::Runs& runs) : document_(document), runs_(runs) {}

  void open(Span /*start_tag*/) {
    if (!open_.empty()) {
      Children& siblings = open_.back();
      if (siblings == Children::on_lines) runs_.mark(plugin::Mark::line);
      if (siblings == Children::none_yet) siblings = Children::on_lines;
    }
    open_.push_back(document_.has_text[elements_++] != 0 ? Children::in_line : Children::none_yet);
  }

  void close(Span /*end_tag*/) { open_.pop_back(); }

  void text(Span span) {
    markup::push_with_references(runs_, document_.xml, span, &read_reference);
  }

  void other(NodeKind kind, Span /*span*/, Span content) {
    if (kind == NodeKind::text) runs_.verbatim(content);
  }

 private:
  enum class Children : char { in_line, none_yet, on_lines };

  const Document& document_;
  plugin::Runs& runs_;
  std::size_t elements_ = 0;
  std::vector<Children> open_;
};

}  // namespace

void push_text(const Document& document, plugin::Runs& runs) {
  TextEvents events(document, runs);
  Scanner(document.xml, document.limits, events).run();
}

}  // namespace verbatim::xml
