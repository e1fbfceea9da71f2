#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "markdown/node.hpp"

namespace verbatim::markdown {

// A link reference definition. Its strings are as written.
struct Definition {
  std::string label;
  Span destination;
  std::optional<std::string> title;
};

// The labels that a document defines. They match whatever their case and white space.
class Definitions {
 public:
  // Of two with one label, the first counts.
  void add_link(Definition definition);
  void add_footnote(std::string_view label);

  [[nodiscard]] const Definition* find_link(std::string_view label) const;
  [[nodiscard]] bool has_footnote(std::string_view label) const;

  // All of them, in source order.
  [[nodiscard]] const std::vector<Definition>& links() const { return links_; }

 private:
  const std::string& key_of(std::string_view label) const;

  std::vector<Definition> links_;
  std::unordered_map<std::string, std::size_t> link_by_key_;
  std::unordered_set<std::string> footnote_keys_;
  mutable std::string key_;  // Reused, so that a look-up allocates nothing.
};

}  // namespace verbatim::markdown
