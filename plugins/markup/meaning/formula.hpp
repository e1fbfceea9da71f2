// MathML on one line: 1/2, x^2, x_1 and √2, with brackets where they are needed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "markup/meaning/pen.hpp"
#include "markup/start_tag.hpp"

namespace verbatim::markup {

// Is told of a `math` element and of all the elements in it, and writes the signs between them.
class Formula {
 public:
  Formula(std::string_view source, Pen& pen) : source_(source), pen_(pen) {}

  [[nodiscard]] bool is_open() const { return !open_.empty(); }
  void open(const StartTag& tag);
  // `end` is where the element ends.
  void close(std::size_t end);

  // Whether text here is left out: that of a phantom, an invisible operator, or white space between
  // elements.
  bool takes(std::string_view text);

 private:
  struct Open {
    StartTag tag;
    std::string_view name;
    std::size_t children = 0;
    std::string closer = {};
    bool is_unseen = false;
  };

  enum class Role { operand, script, base };

  static bool hides_next_child(const Open& parent);
  void open_as_child(Open& element, const Open& parent);
  void open_as_parent(Open& element);
  void open_term(Open& element, const std::string& sign, Role role);
  void open_script(Open& element, const std::string& sign, bool may_be_accent);
  [[nodiscard]] bool is_one_term(const Open& element, Role role) const;

  std::string_view source_;
  Pen& pen_;
  std::vector<Open> open_;
};

constexpr std::string_view local_name(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

}  // namespace verbatim::markup
