#include "html/tree.hpp"

namespace verbatim::html {
namespace {

using namespace markup;

class TreeMaker : public IgnoreEvents {
 public:
  TreeMaker(Tree& tree, std::size_t expected_nodes) : tree_(tree), builder_(tree, expected_nodes) {
    for (const ElementRules& rules : element_table) tree.names.emplace_back(rules.name);
  }

  [[gnu::always_inline]] void open(const OpenElement& element, const Token& tag) {
    if (element.tag == Tag::unknown) learn_name(element.name, tag);
    builder_.open(element.name, tag.span);
  }

  void close(const OpenElement& /*element*/, Span tag) { builder_.close(tag); }

  [[gnu::always_inline]] void text(const Token& token) {
    builder_.leaf(token.kind == TokenKind::raw ? NodeKind::raw : NodeKind::text, token.span,
                  token.inner);
  }

  void other(const Token& token, Tag /*tag*/) {
    builder_.leaf(token.kind == TokenKind::comment   ? NodeKind::comment
                  : token.kind == TokenKind::doctype ? NodeKind::doctype
                                                     : NodeKind::stray,
                  token.span, token.inner);
  }

  void finish() { builder_.finish(); }

 private:
  void learn_name(NameId name, const Token& tag) {
    if (name >= tree_.names.size()) tree_.names.resize(name + 1);
    if (tree_.names[name].empty()) tree_.names[name] = to_lower(slice(tree_.source, tag.inner));
  }

  Tree& tree_;
  TreeBuilder builder_;
};

std::size_t expected_nodes(const Page& page) {
  if (page.html.size() <= largest_unchecked_source) return page.html.size() / 16;
  IgnoreEvents nothing;
  return read_events(page, nothing);
}

}  // namespace

Tree build_tree(const Page& page) {
  Tree tree{.source = page.html, .ignores_case = true};
  TreeMaker maker(tree, expected_nodes(page));
  read_events(page, maker);
  maker.finish();
  return tree;
}

}  // namespace verbatim::html
