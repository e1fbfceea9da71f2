// A walk over elements that keeps its own stack, so that their depth is never call depth.
#pragma once

#include <optional>
#include <vector>

#include "package/xml_tree.hpp"

namespace verbatim::package {

// It goes only where it is told to: an element that is not entered is passed over.
class Walk {
 public:
  struct Step {
    Element element;
    bool is_end;  // All its children have been given.
  };

  // The next steps are the children of `element`, and then its end.
  void enter(Element element) {
    if (element) open_.emplace_back(element);
  }

  [[gnu::always_inline]] std::optional<Step> next() {
    if (open_.empty()) return std::nullopt;
    if (!open_.back().rest.empty()) return Step{open_.back().rest.take(), false};
    const Element ended = open_.back().element;
    open_.pop_back();
    return Step{ended, true};
  }

  // The element whose child, or whose child's end, was given last.
  [[nodiscard]] Element parent() const { return open_.empty() ? Element() : open_.back().element; }

 private:
  struct Open {
    explicit Open(Element entered) : element(entered), rest(entered.children()) {}

    Element element;
    Element::Range rest;
  };

  std::vector<Open> open_;
};

}  // namespace verbatim::package
