// The rules of a page's `style` elements, and the cascade that picks among them (CSS Cascade 4).
#pragma once

#include <bitset>
#include <string>
#include <unordered_map>

#include "mail/style/declarations.hpp"
#include "mail/style/media.hpp"
#include "mail/style/selector.hpp"

namespace verbatim::mail::style {

struct StyleElement {
  std::string_view css;
  std::string_view media;
};

// The value that wins for each property of an element.
using Cascaded = std::array<Value, property_count>;

class Sheet {
 public:
  explicit Sheet(std::span<const StyleElement> elements);

  [[nodiscard]] std::size_t screen_count() const { return screens_.size(); }

  // For the last of `path`, on each screen. `hints` are what its attributes imply, and `own` is its
  // `style`.
  [[nodiscard]] std::vector<Cascaded> cascade(std::span<const Element> path,
                                              std::span<const Declaration> hints,
                                              std::span<const Declaration> own,
                                              Effort& effort) const;

 private:
  // Such as an `@media`. The first holds everywhere, and is its own `outer`.
  struct Condition {
    MediaQueries queries;
    std::size_t outer;
    std::bitset<most_screens> screens = {};  // Where it holds, and so do those around it.
  };

  struct Rule {
    Selector selector;
    std::size_t block;
    std::size_t condition;
  };

  void read(std::string_view css, std::size_t condition);
  void add_rules(std::string_view selectors, std::string_view block, std::size_t condition);
  std::size_t add_condition(MediaQueries queries, std::size_t outer);
  void choose_screens();
  [[nodiscard]] std::vector<const Rule*> rules_for(std::span<const Element> path,
                                                   Effort& effort) const;

  std::vector<Condition> conditions_{{MediaQueries(""), 0}};
  std::vector<std::vector<Declaration>> blocks_;
  std::unordered_map<std::string, std::vector<Rule>> rules_;  // By the keys of their selectors.
  std::vector<Screen> screens_;
};

}  // namespace verbatim::mail::style
