#pragma once

#include "office/flow/flow.hpp"

namespace verbatim::office {

// The slides of a presentation as pages, and the names of the places on them.
class Slides {
 public:
  explicit Slides(Flow& flow) : flow_(flow) {}

  void start(Span span) {
    flow_.page(span);
    name_ = "slide " + std::to_string(++count_);
    comments_ = 0;
    flow_.place(name_);
    flow_.set_main(true);
  }

  // The caller closes each of these.
  void open_notes(Span span) { open(", notes").open(Block::note, span, {{"label", "Notes"}}); }
  void open_comment(Span span, std::string_view author) {
    open(", comment " + std::to_string(++comments_)).open_comment(span, author);
  }

 private:
  Flow& open(const std::string& place) {
    flow_.place(name_ + place);
    flow_.set_main(true);
    return flow_;
  }

  Flow& flow_;
  std::string name_;
  std::size_t count_ = 0;
  std::size_t comments_ = 0;
};

}  // namespace verbatim::office
