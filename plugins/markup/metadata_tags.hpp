// A page's base URL goes into its links. So a pass that finds those without the text also keeps the
// few events that metadata is made of, which saves a pass for those alone.
#pragma once

#include <array>
#include <vector>

#include "markup/tree_events.hpp"

namespace verbatim::markup {

class MetadataTags {
 public:
  // Whether an element can state a fact about the page, or change what one inside it means.
  static bool matters(Tag tag) {
    static constexpr auto table = [] {
      std::array<bool, element_table.size()> tags{};
      for (const Tag one : {"html"_tag, "title"_tag, "meta"_tag, "link"_tag, "base"_tag, "time"_tag,
                            "script"_tag, "svg"_tag, "template"_tag}) {
        tags[static_cast<std::size_t>(one)] = true;
      }
      return tags;
    }();
    return table[static_cast<std::size_t>(tag)];
  }

  void note(const OpenElement& element, const Token& tag) {
    if (events_.size() < most_events) events_.push_back({element, tag});
  }

  // Gives the events to a handler. Returns false, and gives none, if there were too many to keep.
  template <class Handler>
  bool replay(Handler& handler) const {
    if (events_.size() == most_events) return false;
    for (const auto& [element, tag] : events_) {
      if (tag.kind == TokenKind::end_tag) {
        handler.close(element, tag.span);
      } else {
        handler.open(element, tag);
      }
    }
    return true;
  }

 private:
  struct Event {
    OpenElement element;
    Token tag;
  };

  static constexpr std::size_t most_events = 10'000;

  std::vector<Event> events_;
};

// Passes elements and text on to another handler, and notes the elements that matter.
template <class Handler>
class NotingMetadata : public IgnoreEvents {
 public:
  explicit NotingMetadata(Handler& handler) : handler_(handler) {}

  [[gnu::always_inline]] void open(const OpenElement& element, const Token& tag) {
    if (MetadataTags::matters(element.tag)) tags.note(element, tag);
    handler_.open(element, tag);
  }

  [[gnu::always_inline]] void close(const OpenElement& element, Span tag) {
    if (MetadataTags::matters(element.tag))
      tags.note(element, {.kind = TokenKind::end_tag, .span = tag});
    handler_.close(element, tag);
  }

  [[gnu::always_inline]] void text(const Token& token) { handler_.text(token); }

  MetadataTags tags;

 private:
  Handler& handler_;
};

}  // namespace verbatim::markup
