#include "markup/names.hpp"
#include "markup/xml_scanner.hpp"
#include "xml/document.hpp"

namespace verbatim::xml {
namespace {

class TreeMaker : public IgnoreEvents {
 public:
  TreeMaker(markup::Tree& tree, std::size_t nodes) : tree_(tree), builder_(tree, nodes) {}

  void open(Span start_tag) {
    const std::string_view name = name_in(tree_.source, start_tag);
    const std::uint32_t number = names_.number_of(name);
    if (number == tree_.names.size()) tree_.names.emplace_back(name);
    builder_.open(number, start_tag);
  }

  void close(Span end_tag) { builder_.close(end_tag); }
  void text(Span span) { builder_.leaf(NodeKind::text, span, span); }
  void other(NodeKind kind, Span span, Span content) { builder_.leaf(kind, span, content); }
  void finish() { builder_.finish(); }

 private:
  markup::Tree& tree_;
  markup::TreeBuilder builder_;
  markup::Names names_;
};

}  // namespace

markup::Tree build_tree(const Document& document) {
  markup::Tree tree{.source = document.xml};
  TreeMaker maker(tree, document.nodes);
  Scanner(document.xml, document.limits, maker).run();
  maker.finish();
  return tree;
}

}  // namespace verbatim::xml
