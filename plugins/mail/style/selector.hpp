// Selectors of CSS, matched against the elements that are open.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mail/style/effort.hpp"
#include "markup/start_tag.hpp"

namespace verbatim::mail::style {

struct Element {
  // One that the page implies has an empty tag.
  Element(std::string_view name, const markup::StartTag& start_tag, bool is_first_child);

  markup::StartTag tag;
  std::vector<std::string> keys;  // Its name, "#id", each ".class" and ":first-child", sorted.
};

class Selector {
 public:
  // Nothing if it is not valid, or selects no element, as "p::before" does not.
  static std::optional<Selector> parse(std::string_view css);

  // Whether it selects the last of `path`, in which each element is the parent of the next.
  [[nodiscard]] bool matches(std::span<const Element> path, Effort& effort) const;

  // One of the keys of any element that it selects, or empty.
  [[nodiscard]] std::string key() const;
  [[nodiscard]] std::array<std::uint32_t, 3> specificity() const { return specificity_; }
  // It also asks for something that is not looked at, such as a sibling or ":hover".
  [[nodiscard]] bool is_uncertain() const { return is_uncertain_; }

 private:
  struct AttributeTest {
    std::string name;
    char relation;  // The sign before "=", or "=" itself, or 0 if any value will do.
    std::string value;

    [[nodiscard]] bool passes(const markup::StartTag& tag) const;
  };

  struct Tests {
    std::vector<std::string> keys = {};
    std::vector<AttributeTest> attributes = {};

    [[nodiscard]] bool pass(const Element& element, Effort& effort) const;
  };

  struct Compound {
    bool is_child = false;  // Of the one before, and not just a descendant.
    Tests wanted = {};
    std::vector<Tests> unwanted = {};  // From ":not()".

    [[nodiscard]] bool matches(const Element& element, Effort& effort) const;
  };

  bool take_compound(std::string_view& css);
  bool take_attribute(std::string_view& css);
  bool take_pseudo_class(std::string_view& css);
  void add_negation(std::string_view list);

  std::vector<Compound> compounds_;
  std::array<std::uint32_t, 3> specificity_{};  // Its ids, classes and names.
  bool is_uncertain_ = false;
};

}  // namespace verbatim::mail::style
