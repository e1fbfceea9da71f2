#include "markup/path.hpp"

#include "markup/attributes.hpp"

namespace verbatim::markup {
namespace {

// The test that selects a node. The content of a script is `text()`, as it is in XPath.
std::optional<Step::Test> test_for(const Node& node) {
  switch (node.kind) {
    case NodeKind::element:
      return Step::Test::element;
    case NodeKind::text:
    case NodeKind::raw:
      return Step::Test::text;
    case NodeKind::comment:
      return Step::Test::comment;
    default:
      return std::nullopt;
  }
}

bool passes_test(const Tree& tree, const Node& node, const Step& step) {
  return test_for(node) == step.test && (step.test != Step::Test::element || step.name == "*" ||
                                         tree.same_name(tree.names[node.name], step.name));
}

bool has_attribute(const Tree& tree, const Node& node, const Predicate& predicate) {
  if (node.kind != NodeKind::element) return false;
  auto reader = AttributeReader::of_tag(tree.source, node.span.start);
  while (const auto attribute = reader.next()) {
    if ((predicate.name == "*" ||
         tree.same_name(slice(tree.source, attribute->name), predicate.name)) &&
        (!predicate.value || slice(tree.source, attribute->value) == *predicate.value)) {
      return true;
    }
  }
  return false;
}

void filter(const Tree& tree, const Predicate& predicate, std::vector<NodeIndex>& siblings) {
  if (predicate.kind == Predicate::Kind::attribute) {
    std::erase_if(siblings, [&](NodeIndex index) {
      return !has_attribute(tree, tree.nodes[index], predicate);
    });
  } else if (siblings.empty() || predicate.position > siblings.size()) {
    siblings.clear();
  } else {
    const bool is_last = predicate.kind == Predicate::Kind::last;
    siblings = {is_last ? siblings.back() : siblings[predicate.position - 1]};
  }
}

// One flag for each node.
using Selection = std::vector<bool>;

Selection take_step(const Tree& tree, const Step& step, Selection context) {
  for (NodeIndex index = 1; step.is_descendant && index < context.size(); ++index) {
    if (context[tree.nodes[index].parent]) context[index] = true;
  }
  if (step.test == Step::Test::attribute) return context;

  Selection selected(context.size());
  std::vector<NodeIndex> siblings;
  for (NodeIndex parent = 0; parent < context.size(); ++parent) {
    if (!context[parent]) continue;
    siblings.clear();
    tree.for_each_child(parent, [&](NodeIndex child) {
      if (passes_test(tree, tree.nodes[child], step)) siblings.push_back(child);
    });
    for (const Predicate& predicate : step.predicates) filter(tree, predicate, siblings);
    for (const NodeIndex child : siblings) selected[child] = true;
  }
  return selected;
}

}  // namespace

std::vector<NodeIndex> select_nodes(const Tree& tree, const Path& path) {
  Selection selected(tree.nodes.size());
  selected[0] = true;
  for (const Step& step : path) selected = take_step(tree, step, std::move(selected));

  const bool wants_elements = path.back().test == Step::Test::attribute;
  std::vector<NodeIndex> nodes;
  for (NodeIndex index = 1; index < selected.size(); ++index) {
    if (selected[index] && (!wants_elements || tree.nodes[index].kind == NodeKind::element)) {
      nodes.push_back(index);
    }
  }
  return nodes;
}

PathWriter::PathWriter(const Tree& tree) : tree_(tree), positions_(tree.nodes.size()) {
  // Siblings are counted by name; texts and comments have a counter of their own.
  std::vector<std::uint32_t> counts(tree.names.size() + 3);
  const auto count_of = [&](NodeIndex index) -> std::uint32_t& {
    const auto test = test_for(tree.nodes[index]);
    if (test == Step::Test::element) return counts[3 + tree.nodes[index].name];
    return counts[test == Step::Test::text ? 0 : test == Step::Test::comment ? 1 : 2];
  };
  for (NodeIndex parent = 0; parent < tree.nodes.size(); ++parent) {
    tree.for_each_child(parent, [&](NodeIndex child) { positions_[child] = ++count_of(child); });
    tree.for_each_child(parent, [&](NodeIndex child) {
      if (std::exchange(count_of(child), 0) == 1) positions_[child] = 0;
    });
  }
}

std::optional<std::string_view> PathWriter::path_of(NodeIndex index) {
  if (!test_for(tree_.nodes[index])) return std::nullopt;
  ancestors_.clear();
  for (; index != 0; index = tree_.nodes[index].parent) ancestors_.push_back(index);
  path_.clear();
  std::for_each(ancestors_.rbegin(), ancestors_.rend(), [&](NodeIndex step) { append_step(step); });
  return path_;
}

void PathWriter::append_step(NodeIndex index) {
  const Node& node = tree_.nodes[index];
  path_ += '/';
  if (node.kind == NodeKind::element) {
    path_ += tree_.names[node.name];
  } else {
    path_ += node.kind == NodeKind::comment ? "comment()" : "text()";
  }
  if (positions_[index] != 0) path_.append("[").append(std::to_string(positions_[index])) += ']';
}

}  // namespace verbatim::markup
