// What the style of a page hides, strikes out or raises, for an adapter that has worked that out.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "markup/meaning/looks.hpp"
#include "markup/open_elements.hpp"
#include "markup/tokenizer.hpp"

namespace verbatim::markup {

struct Unseen {
  enum class Kind {
    element,  // With all inside it.
    text,
    gap,  // Text that still takes room.
  };
  struct Omission {
    std::size_t start;  // Of the token.
    Kind kind;
  };
  struct Styled {
    std::size_t start;  // Of the element.
    Looks looks;
  };

  std::vector<Omission> omissions;  // In the order of the source, and none inside another.
  std::optional<Span> first_text;   // That is left out, and is more than spacing.
  std::vector<Styled> styled;       // In the order of the source, and none within an omission.
};

// Passes on the events of a page but for the unseen ones. `Handler` also has `leave_gap()` and
// `take_looks(element, tag, looks)`.
template <class Handler>
class SeenEvents {
 public:
  SeenEvents(Handler& handler, const Unseen& unseen)
      : handler_(handler), rest_(unseen.omissions), styled_(unseen.styled) {}

  void open(const OpenElement& element, const Token& tag) {
    if (omitted_depth_ != 0 || take(tag)) {
      ++omitted_depth_;
      return;
    }
    handler_.open(element, tag);
    if (styled_.empty() || styled_.front().start != tag.span.start) return;
    handler_.take_looks(element, tag, styled_.front().looks);
    styled_ = styled_.subspan(1);
  }
  void close(const OpenElement& element, Span tag) {
    if (omitted_depth_ != 0) {
      --omitted_depth_;
    } else {
      handler_.close(element, tag);
    }
  }
  void text(const Token& token) {
    if (omitted_depth_ != 0) return;
    const std::optional<Unseen::Kind> kind = take(token);
    if (!kind) handler_.text(token);
    if (kind == Unseen::Kind::gap) handler_.leave_gap();
  }
  void other(const Token& token, Tag tag) {
    if (omitted_depth_ == 0) handler_.other(token, tag);
  }
  void warn(std::string_view code, std::string_view message, Span span) {
    handler_.warn(code, message, span);
  }

 private:
  std::optional<Unseen::Kind> take(const Token& token) {
    if (rest_.empty() || rest_.front().start != token.span.start) return std::nullopt;
    const Unseen::Kind kind = rest_.front().kind;
    rest_ = rest_.subspan(1);
    return kind;
  }

  Handler& handler_;
  std::span<const Unseen::Omission> rest_;
  std::span<const Unseen::Styled> styled_;
  std::size_t omitted_depth_ = 0;
};

}  // namespace verbatim::markup
