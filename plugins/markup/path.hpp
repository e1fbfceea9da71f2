// The path language: a part of XPath that is answered in one pass over the tree for each step.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "markup/tree.hpp"

namespace verbatim::markup {

struct Predicate {
  enum class Kind { position, last, attribute };

  Kind kind;
  std::uint64_t position = 0;  // From 1.
  std::string_view name = {};
  std::optional<std::string_view> value = {};
};

struct Step {
  enum class Test { element, text, comment, attribute };

  bool is_descendant = false;  // After `//`.
  Test test = Test::element;
  std::string_view name;  // "*" for any.
  std::vector<Predicate> predicates;
};

// Never empty. It borrows from the text it was parsed from.
using Path = std::vector<Step>;

// Throws BadArgument, with the place and what was expected there.
Path parse_path(std::string_view text);

// The nodes at a path, in source order. For a last step of `@name`: the elements to take it from.
std::vector<NodeIndex> select_nodes(const Tree& tree, const Path& path);

// Writes the paths of nodes. A step has a position only if a sibling would match it too.
class PathWriter {
 public:
  explicit PathWriter(const Tree& tree);

  // Nothing for a node that no path selects. The view lasts until the next call.
  std::optional<std::string_view> path_of(NodeIndex index);

 private:
  void append_step(NodeIndex index);

  const Tree& tree_;
  std::vector<std::uint32_t> positions_;  // By node; 0 if it needs none.
  std::vector<NodeIndex> ancestors_;
  std::string path_;
};

}  // namespace verbatim::markup
