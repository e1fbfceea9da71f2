#include "markup/page_pass.hpp"

#include "markup/text_events.hpp"

namespace verbatim::markup {
namespace {

// Gives each event to `first`, which is inlined, and then to the listeners.
template <class First>
struct SharedEvents {
  [[gnu::always_inline]] void open(const OpenElement& element, const Token& tag) {
    first.open(element, tag);
    audience.open(element, tag);
  }
  [[gnu::always_inline]] void close(const OpenElement& element, Span tag) {
    first.close(element, tag);
    audience.close(element, tag);
  }
  [[gnu::always_inline]] void text(const Token& token) {
    first.text(token);
    audience.text(token);
  }
  void take_looks(const OpenElement& element, const Token& tag, const Looks& looks) {
    first.take_looks(element, tag, looks);
  }
  void leave_gap() { first.leave_gap(); }
  void other(const Token& token, Tag tag) { first.other(token, tag); }
  void warn(std::string_view code, std::string_view message, Span span) {
    first.warn(code, message, span);
  }

  First first;
  const Audience& audience;
};

}  // namespace

void PagePass::run() {
  if (runs_.wants_text() && listeners_.empty()) {
    push_text(page_, runs_);
  } else if (runs_.wants_text()) {
    SharedEvents<TextEvents> events{{page_.html, runs_}, audience_};
    read_events(page_, events);
    events.first.finish();
  } else if (listeners_.size() == 1) {
    listeners_.front()->read_alone(page_);
  } else {
    SharedEvents<IgnoreEvents> events{{}, audience_};
    read_events(page_, events);
  }
  for (const auto& listener : listeners_) listener->finish();
}

void PagePass::run_without(const Unseen& unseen) {
  SharedEvents<TextEvents> events{{page_.html, runs_, Hiding::by_adapter}, audience_};
  SeenEvents seen(events, unseen);
  read_events(page_, seen);
  events.first.finish();
  if (unseen.first_text) {
    runs_.warn("hidden-text", "text that its style hides is left out, first here",
               *unseen.first_text);
  }
  for (const auto& listener : listeners_) listener->finish();
}

}  // namespace verbatim::markup
