// The open elements of a page, as a browser nests them, and how each looks on every screen.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "mail/style/appearance.hpp"
#include "markup/page.hpp"

namespace verbatim::mail::style {

class StyledPath {
 public:
  // Makes a pass over the page, for its style sheets.
  StyledPath(const markup::Page& page, Effort& effort);

  // These two take the events of a later pass.
  void open(const markup::OpenElement& element, const markup::Token& tag);
  void close(const markup::OpenElement& element);

  // Whether a script, a title or the like is open.
  [[nodiscard]] bool is_stripped() const { return stripped_ != 0; }

  // Of the innermost element. The first screen is that of a desktop.
  [[nodiscard]] std::span<const Appearance> on_screens() const { return levels_.back().on_screens; }
  template <class Test>
  [[nodiscard]] bool on_some_screen(Test test) const {
    return std::ranges::any_of(on_screens(), test);
  }

 private:
  class Preamble;

  struct Level {
    markup::Tag tag;
    std::vector<Appearance> on_screens;
    bool is_implied = false;
    bool has_child = false;
  };

  StyledPath(std::string_view html, const Preamble& preamble, Effort& effort);

  void push(markup::Tag tag, std::string_view name, const markup::StartTag& start);
  void push_implied(markup::Tag tag);
  void pop();
  void complete_table_for(markup::Tag tag);
  void note_column();

  std::string_view html_;
  bool has_doctype_;
  Sheet sheet_;
  Effort& effort_;
  std::vector<Element> path_;
  std::vector<Level> levels_;  // Of the window, and then of each in `path_`.
  std::size_t stripped_ = 0;
};

}  // namespace verbatim::mail::style
