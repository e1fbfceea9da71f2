// From the events of a page to its text.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "markup/meaning/rules.hpp"
#include "markup/tree_events.hpp"

namespace verbatim::markup {

class TextEvents {
 public:
  TextEvents(std::string_view html, plugin::Runs& runs, Hiding hiding = Hiding::within_lines)
      : html_(html), runs_(runs), rules_(html, runs, hiding) {}

  [[gnu::always_inline]] void open(const OpenElement& element, const Token& tag) {
    rules_.open(element.tag, element.effect, {html_, {tag.span.start, tag.span.end}});
  }
  [[gnu::always_inline]] void close(const OpenElement& element, Span tag) {
    rules_.close(element.tag, element.effect, {element.start, tag.end});
  }
  void take_looks(const OpenElement& element, const Token& tag, const Looks& looks) {
    rules_.take_looks(element.tag, tag.span, looks);
  }
  void leave_gap() { rules_.mark(plugin::Mark::space); }
  void other(const Token& /*token*/, Tag tag) { rules_.stray_end_tag(tag); }

  [[gnu::always_inline]] void text(const Token& token) {
    if (rules_.is_stripped()) return note_stripped(token.kind, token.inner);
    push_text(rules_, html_, token);
    if (shown_ < enough_text) [[unlikely]]
      shown_ += count_text(html_, token.inner);
  }

  void warn(std::string_view code, std::string_view message, Span span) {
    runs_.warn(code, message, span);
  }

  void finish() {
    if (shown_ >= enough_text) return;
    for (const Span content : noscripts_) {
      if (count_text_in(slice(html_, content)) <= shown_) continue;
      return warn("text-in-noscript", "most of the text is in <noscript>, which is left out",
                  content);
    }
  }

 private:
  // A page with this many characters is more than a frame for a script.
  static constexpr std::size_t enough_text = 1000;

  static std::size_t count_text(std::string_view html, Span span) {
    span.start = std::min<std::size_t>(end_of_indentation(html, span.start), span.end);
    while (span.end > span.start && is_space(html[span.end - 1])) --span.end;
    return length(span);
  }

  static std::size_t count_text_in(std::string_view html) {
    std::size_t count = 0;
    for (Tokenizer tokenizer(html); !tokenizer.at_end();) {
      const Token token = tokenizer.next();
      if (token.kind == TokenKind::text) count += count_text(html, token.inner);
      if (token.kind != TokenKind::start_tag) continue;
      const ElementRules& rules = rules_of(find_tag(html, token.inner));
      if (rules.content != Content::markup)
        tokenizer.skip(tokenizer.content(rules.content, rules.name));
    }
    return count;
  }

  void note_stripped(TokenKind kind, Span content) {
    if (kind == TokenKind::raw && has_word_at(html_, content.end, "</noscript")) {
      noscripts_.push_back(content);
    }
  }

  std::string_view html_;
  plugin::Runs& runs_;
  MeaningRules rules_;
  std::size_t shown_ = 0;
  std::vector<Span> noscripts_;
};

}  // namespace verbatim::markup
