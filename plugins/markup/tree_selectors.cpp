#include "markup/tree_selectors.hpp"

#include <array>

#include "markup/attributes.hpp"
#include "markup/doctype.hpp"
#include "markup/find.hpp"

namespace verbatim::markup {
namespace {

using plugin::Field;

constexpr std::array<std::string_view, 8> kind_names{
    "document", "doctype", "element", "text", "comment", "raw", "stray", "instruction"};
constexpr std::array<std::string_view, 4> quoting_names{"boolean", "unquoted", "single", "double"};

Field text_or_null(std::string_view name, std::optional<std::string_view> text) {
  return text ? Field(name, *text) : Field(name, nullptr);
}

// Pushes nodes, with only those of their fields that the user wants.
class NodePusher {
 public:
  NodePusher(const Tree& tree, plugin::Items& items)
      : tree_(tree),
        items_(items),
        wants_name_(items.wants("name")),
        wants_path_(items.wants("path")),
        asks_for_path_(items.asks_for("path")) {}

  // With a depth, the node is a line of the whole tree, and is kept short if it has children.
  [[gnu::flatten]] void push(NodeIndex index, std::optional<std::size_t> depth = {}) {
    const Node& node = tree_.nodes[index];
    const bool is_container = depth && node.after > index + 1;
    std::size_t count = 0;
    const auto add = [&](const Field& field) -> auto& { return (fields_[count++] = field).value; };

    if (depth) add(depth_).integer = static_cast<std::int64_t>(*depth);
    if (node.kind == NodeKind::element && wants_name_) {
      add(name_).string = {tree_.names[node.name].data(), tree_.names[node.name].size()};
    }
    if (is_container ? asks_for_path_ : wants_path_) {
      if (!paths_) paths_.emplace(tree_);
      if (const auto path = paths_->path_of(index)) add({"path", *path});
    }
    if (node.kind == NodeKind::element) [[likely]] {
      add(start_tag_).span = node.start_tag();
      add(node.has_end_tag() ? end_tag_ : no_end_tag_).span = node.end_tag();
    } else if (node.kind == NodeKind::doctype) {
      const Doctype doctype = read_doctype(slice(tree_.source, node.span));
      add(text_or_null("name", doctype.name));
      add(text_or_null("publicId", doctype.public_id));
      add(text_or_null("systemId", doctype.system_id));
    }
    items_.push({kind_names[static_cast<std::size_t>(node.kind)], node.span, is_container},
                std::span(fields_).first(count));
  }

 private:
  const Tree& tree_;
  plugin::Items& items_;
  bool wants_name_;
  bool wants_path_;
  bool asks_for_path_;
  std::optional<PathWriter> paths_;
  std::array<Field, 5> fields_;

  // Copying these and filling in the value is faster than making a field for each node.
  const Field depth_{"depth", 0};
  const Field name_{"name", std::string_view()};
  const Field start_tag_{"startTag", Span{}};
  const Field end_tag_{"endTag", Span{}};
  const Field no_end_tag_{"endTag", nullptr};
};

void push_attributes(const Tree& tree, const Node& element, std::string_view wanted,
                     plugin::Items& items) {
  // It is repeated for each attribute, however long it is.
  const auto owner = items.wants("element") ? std::string_view(tree.names[element.name]) : "";
  auto reader = AttributeReader::of_tag(tree.source, element.span.start);
  while (const auto attribute = reader.next()) {
    const std::string_view name = slice(tree.source, attribute->name);
    if (wanted != "*" && !tree.same_name(name, wanted)) continue;
    items.push({"attribute", attribute->whole},
               {{"element", owner},
                {"name", tree.ignores_case ? to_lower(name) : std::string(name)},
                {"value", slice(tree.source, attribute->value)},
                {"valueSpan", attribute->value},
                {"quoting", quoting_names[static_cast<std::size_t>(attribute->quoting)]}});
  }
}

}  // namespace

void answer_tree(const Tree& tree, plugin::Items& items) {
  NodePusher pusher(tree, items);
  std::vector<NodeIndex> open_until;
  for (NodeIndex index = 1; index < tree.nodes.size(); ++index) {
    while (!open_until.empty() && open_until.back() == index) open_until.pop_back();
    pusher.push(index, open_until.size());
    if (tree.nodes[index].after > index + 1) open_until.push_back(tree.nodes[index].after);
  }
}

void answer_element(const Tree& tree, plugin::Items& items) {
  NodePusher pusher(tree, items);
  const std::string_view wanted = items.argument().value_or("*");
  for (NodeIndex index = 1; index < tree.nodes.size(); ++index) {
    const Node& node = tree.nodes[index];
    if (node.kind != NodeKind::element) continue;
    if (wanted == "*" || tree.same_name(tree.names[node.name], wanted)) pusher.push(index);
  }
}

void answer_attribute(const Tree& tree, plugin::Items& items) {
  const std::string_view wanted = items.argument().value_or("*");
  for (const Node& node : tree.nodes) {
    if (node.kind == NodeKind::element) push_attributes(tree, node, wanted, items);
  }
}

void answer_path(const Tree& tree, plugin::Items& items) {
  const Path path = parse_path(items.argument().value_or(""));
  NodePusher pusher(tree, items);
  for (const NodeIndex index : select_nodes(tree, path)) {
    if (path.back().test == Step::Test::attribute) {
      push_attributes(tree, tree.nodes[index], path.back().name, items);
    } else {
      pusher.push(index);
    }
  }
}

void answer_find(const Tree& tree, plugin::Items& items) {
  const std::string_view pattern = find_pattern(items);
  for (const Node& node : tree.nodes) {
    if (node.kind == NodeKind::text) push_matches(items, tree.source, node.content, pattern);
  }
}

}  // namespace verbatim::markup
