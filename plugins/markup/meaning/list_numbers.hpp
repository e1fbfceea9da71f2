// The numbers that a browser puts before the items of lists.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "markup/elements.hpp"
#include "markup/start_tag.hpp"

namespace verbatim::markup {

constexpr bool is_list(Tag tag) {
  return tag == "ol"_tag || tag == "ul"_tag || tag == "menu"_tag || tag == "dir"_tag;
}

// The box of a task is only shown, where that of a form can be changed.
inline bool is_task_box(const StartTag& input) {
  return equals_ignoring_case(input["type"], "checkbox") &&
         (input.has("disabled") || input["class"].find("task") != std::string_view::npos);
}

class ListNumbers {
 public:
  struct Number {
    // Such as "7." or "iv.".
    [[nodiscard]] std::string label() const;

    std::int64_t value;
    char type;  // As in the attribute.
  };

  explicit ListNumbers(std::string_view source) : source_(source) {}

  // A list in a menu or in code shows no numbers, whatever its element.
  void open_list(bool may_be_numbered, const StartTag& tag);
  // For a list that is not written as HTML.
  void start_at(std::int64_t number) { lists_.back().next = number; }
  void close_list() { lists_.pop_back(); }

  [[nodiscard]] bool is_open() const { return !lists_.empty(); }
  [[nodiscard]] bool is_numbered() const { return is_open() && lists_.back().type != '\0'; }
  std::optional<Number> next_item(const StartTag& tag);

 private:
  struct List {
    char type = '\0';
    std::int64_t next = 1;
    std::int64_t step = 1;
  };

  std::int64_t count_items(std::size_t list_start);

  std::string_view source_;
  std::vector<List> lists_;
  // For each list from the first that counts down, by its position.
  std::unordered_map<std::size_t, std::int64_t> item_counts_;
};

}  // namespace verbatim::markup
