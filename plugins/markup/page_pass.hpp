// One pass over a page, for its text and for any number of other answers.
#pragma once

#include <array>
#include <bit>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "markup/page.hpp"
#include "markup/unseen.hpp"

namespace verbatim::markup {

// A handler of a page's events behind virtual functions, so that several can share a pass.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void open(const OpenElement& element, const Token& start_tag) = 0;
  virtual void close(const OpenElement& element, Span end_tag) = 0;
  virtual void text(const Token& token) = 0;
  // Makes a pass of its own, in which the handler is inlined.
  virtual void read_alone(const Page& page) = 0;
  // Pushes its answer.
  virtual void finish() = 0;
};

// The listeners of a pass, by what they hear of.
class Audience {
 public:
  template <class Events>
  void add(Listener& listener) {
    const std::uint32_t bit = 1U << count_;
    listeners_.at(count_++) = &listener;
    for (std::size_t tag = 0; tag < of_element_.size(); ++tag) {
      if (Events::hears_of(Tag(tag))) of_element_[tag] |= bit;
    }
    if (!std::is_same_v<decltype(&Events::text), decltype(&IgnoreEvents::text)>) of_text_ |= bit;
  }

  [[gnu::always_inline]] void open(const OpenElement& element, const Token& tag) const {
    for (std::uint32_t rest = of(element); rest != 0; rest &= rest - 1)
      first(rest).open(element, tag);
  }
  [[gnu::always_inline]] void close(const OpenElement& element, Span tag) const {
    for (std::uint32_t rest = of(element); rest != 0; rest &= rest - 1)
      first(rest).close(element, tag);
  }
  [[gnu::always_inline]] void text(const Token& token) const {
    for (std::uint32_t rest = of_text_; rest != 0; rest &= rest - 1) first(rest).text(token);
  }

 private:
  [[nodiscard]] std::uint32_t of(const OpenElement& element) const {
    return of_element_[static_cast<std::size_t>(element.tag)];
  }
  [[nodiscard]] Listener& first(std::uint32_t bits) const {
    return *listeners_[std::countr_zero(bits)];
  }

  std::array<Listener*, 16> listeners_{};  // More than a page has selectors.
  std::size_t count_ = 0;
  // Each has a bit for each listener.
  std::array<std::uint32_t, element_table.size()> of_element_{};
  std::uint32_t of_text_ = 0;
};

class PagePass {
 public:
  // It answers what `runs` wants of the text, `heading`, `link`, `image` and `block`. Those leave
  // out what is not part of the text, such as the content of a `template`.
  PagePass(const Page& page, plugin::Runs& runs);

  [[nodiscard]] const Page& page() const { return page_; }

  // `Events` is derived from IgnoreEvents, and has `finish()`. It hears of elements and of text.
  template <class Events, class... Arguments>
  void add(Arguments&&... arguments) {
    listeners_.push_back(
        std::make_unique<ListenerOf<Events>>(std::forward<Arguments>(arguments)...));
    audience_.add<Events>(*listeners_.back());
  }

  // Declines a page that is over a limit, even if nothing is asked of it.
  void run();
  // The same without what the page's style hides, for which it warns.
  void run_without(const Unseen& unseen);

 private:
  template <class Events>
  class ListenerOf final : public Listener {
   public:
    template <class... Arguments>
    explicit ListenerOf(Arguments&&... arguments)
        : events_(std::forward<Arguments>(arguments)...) {}

    void open(const OpenElement& element, const Token& tag) override { events_.open(element, tag); }
    void close(const OpenElement& element, Span tag) override { events_.close(element, tag); }
    void text(const Token& token) override { events_.text(token); }
    void finish() override { events_.finish(); }

    void read_alone(const Page& page) override {
      NotingMetadata noting(events_);
      read_events(page, noting);
      page.metadata_tags = std::move(noting.tags);
    }

   private:
    Events events_;
  };

  const Page& page_;
  plugin::Runs& runs_;
  std::vector<std::unique_ptr<Listener>> listeners_;
  Audience audience_;
};

}  // namespace verbatim::markup
