// Lines of Markdown, with the markers of the quotes and list items that they stand in.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace verbatim {

class MarkdownLines {
 public:
  // Nothing is written until the container has a block. `marker` starts its first line, and
  // `indent` the later ones.
  void open(std::string marker, std::string indent) {
    containers_.push_back({std::move(marker), std::move(indent)});
  }

  // Returns whether anything was written in it.
  bool close() {
    containers_.pop_back();
    const bool was_started = started_ > containers_.size();
    started_ = std::min(started_, containers_.size());
    return was_started;
  }

  // The next block follows with no blank line before it.
  void set_tight(bool is_tight) { is_tight_ = is_tight; }
  // A rule is written only between two blocks of the outermost level.
  void add_rule() { has_rule_ = !text.empty() && containers_.empty(); }

  void start_block() {
    if (std::exchange(has_rule_, false)) {
      text += "\n\n---";
      is_tight_ = false;
    }
    if (!text.empty()) {
      if (!is_tight_) blank_line();
      new_line();
    }
    is_tight_ = false;
    for (; started_ < containers_.size(); ++started_) text += containers_[started_].marker;
    ++blocks_;
  }

  void new_line() {
    text += '\n';
    for (std::size_t level = 0; level < started_; ++level) text += containers_[level].indent;
  }

  void blank_line() {
    new_line();
    text.erase(text.find_last_not_of(' ') + 1);
  }

  // How many blocks have been started.
  [[nodiscard]] std::size_t blocks() const { return blocks_; }

  std::string text;

 private:
  struct Container {
    std::string marker;
    std::string indent;
  };

  std::vector<Container> containers_;
  std::size_t started_ = 0;
  std::size_t blocks_ = 0;
  bool is_tight_ = false;
  bool has_rule_ = false;
};

}  // namespace verbatim
