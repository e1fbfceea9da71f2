#include "xml/document.hpp"

#include "markup/xml_scanner.hpp"
#include "xml/well_formed.hpp"

namespace verbatim::xml {
namespace {

class Survey : public IgnoreEvents {
 public:
  explicit Survey(Document& document) : xml_(document.xml), has_text_(document.has_text) {}

  void open(Span /*start_tag*/) {
    open_.push_back(has_text_.size());
    has_text_.push_back(0);
  }

  void close(Span /*end_tag*/) { open_.pop_back(); }

  void text(Span span) {
    if (!open_.empty() && !markup::is_blank(markup::slice(xml_, span))) has_text_[open_.back()] = 1;
  }

  void other(NodeKind kind, Span /*span*/, Span content) {
    if (kind == NodeKind::text) text(content);
  }

 private:
  std::string_view xml_;
  std::vector<char>& has_text_;
  std::vector<std::size_t> open_;
};

}  // namespace

Document::Document(std::string_view source, const plugin::Limits& given_limits)
    : xml(source), limits(given_limits) {
  // The limits come first, since they bound what expat will need.
  Survey survey(*this);
  nodes = Scanner(xml, limits, survey).run();
  if (const auto fault = find_fault(xml)) throw plugin::Decline("malformed", *fault);
}

}  // namespace verbatim::xml
