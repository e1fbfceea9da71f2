#include "markup/xml_declaration.hpp"
#include "markup/xml_references.hpp"
#include "markup/xml_scanner.hpp"
#include "xml/document.hpp"

namespace verbatim::xml {
namespace {

using markup::slice;

class MetadataEvents : public IgnoreEvents {
 public:
  MetadataEvents(std::string_view xml, plugin::Items& items) : xml_(xml), items_(items) {}

  // The title is a child of the root, as in SVG and Atom, or of its header, as in RSS and DocBook.
  void open(Span tag) {
    if (++depth_ > 3 || title_depth_ != 0) return;
    const std::string_view name = name_in(xml_, tag);
    if (depth_ == 1) return root(tag, name);
    if (depth_ == 2) in_header_ = name == "channel" || name == "head" || name.ends_with("info");
    if (name == "title" && !has_title_ && (depth_ == 2 || in_header_)) {
      title_depth_ = depth_;
      title_start_ = tag.start;
    }
  }

  void close(Span tag) {
    if (depth_-- != title_depth_) return;
    push({title_start_, tag.end}, "title", markup::collapse_space(title_));
    title_depth_ = 0;
    has_title_ = true;
  }

  void text(Span span) {
    if (title_depth_ != 0) title_ += decoded(span);
  }

  void other(NodeKind kind, Span span, Span content) {
    if (kind == NodeKind::text && title_depth_ != 0) title_ += slice(xml_, content);
    if (kind == NodeKind::instruction && span.start == declaration_) {
      push_attribute(span, "encoding", "charset");
    }
  }

 private:
  void root(Span tag, std::string_view name) {
    push(tag, "root", name);
    const std::size_t colon = name.find(':');
    const std::string prefix(colon == std::string_view::npos ? "" : name.substr(0, colon));
    push_attribute(tag, prefix.empty() ? "xmlns" : "xmlns:" + prefix, "namespace");
    push_attribute(tag, "xml:lang", "language");
  }

  [[nodiscard]] std::string decoded(Span span) const {
    return markup::with_references_decoded(slice(xml_, span), &read_reference);
  }

  void push_attribute(Span tag, std::string_view attribute, std::string_view name) {
    if (const auto found = markup::find_attribute(xml_.substr(0, tag.end), tag.start, attribute)) {
      push(tag, name, decoded(found->value));
    }
  }

  void push(Span span, std::string_view name, std::string_view value) {
    items_.push({"metadata", span}, {{"name", name}, {"value", value}});
  }

  std::string_view xml_;
  plugin::Items& items_;
  std::optional<std::size_t> declaration_ = markup::find_xml_declaration(xml_);
  std::size_t depth_ = 0;
  bool in_header_ = false;
  bool has_title_ = false;
  std::size_t title_depth_ = 0;  // Of the title, while it is open.
  std::size_t title_start_ = 0;
  std::string title_;
};

}  // namespace

void push_metadata(const Document& document, plugin::Items& items) {
  MetadataEvents events(document.xml, items);
  Scanner(document.xml, document.limits, events).run();
}

}  // namespace verbatim::xml
