// HTML as a stream of well-nested events, within the limits and with no tree in memory.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

#include "markup/budget.hpp"
#include "markup/doctype.hpp"
#include "markup/find_tag.hpp"
#include "markup/open_elements.hpp"
#include "markup/tokenizer.hpp"

namespace verbatim::markup {

// Whether a `template` that declares a shadow root is read as part of the page.
enum class ShadowRoots : bool { hidden, shown };

// What TreeEvents calls. Derive from this, and hide the functions of interest.
struct IgnoreEvents {
  // If not, a pass may leave out the opening and closing of such elements.
  static bool hears_of(Tag /*tag*/) { return true; }

  void open(const OpenElement& /*element*/, const Token& /*start_tag*/) {}
  // `end_tag` is empty, at the element's end, if it has none.
  void close(const OpenElement& /*element*/, Span /*end_tag*/) {}
  // Text, CDATA, or the content of a raw-text element.
  void text(const Token& /*token*/) {}
  // A comment, a doctype, or a tag that does nothing. `tag` is that of a stray end tag.
  void other(const Token& /*token*/, Tag /*tag*/) {}
  void warn(std::string_view /*code*/, std::string_view /*message*/, Span /*span*/) {}
};

enum class Dialect { html, xhtml };

// The position of the last `</body`, in any letter case, or 0.
std::size_t last_body_end_tag(std::string_view html);

template <class Handler>
class TreeEvents {
 public:
  TreeEvents(Handler& handler, Budget& budget, Dialect dialect = Dialect::html,
             ShadowRoots shadow_roots = ShadowRoots::hidden)
      : handler_(handler),
        budget_(budget),
        is_xhtml_(dialect == Dialect::xhtml),
        shadow_roots_(shadow_roots) {}

  // Reads `html` from `from` to its end. Elements stay open from one call to the next, and the
  // spans of the events are spans of `html`.
  void feed(std::string_view html, std::size_t from = 0) {
    html_ = html;
    never_ends_.reset();
    last_body_end_.reset();
    for (std::size_t at = from; at < html.size();) {
      if (html[at] != '<') {
        at = read_text(html, at);
      } else if (at + 1 < html.size() && is_alpha(html[at + 1])) {
        at = read_start_tag(html, at);
      } else if (const Tag tag = elements_.current().tag; has_plain_end_tag_at(html, at, tag)) {
        // Nearly every end tag just ends the current element, which needs no scan and no look-up.
        const Span end_tag = plain_end_tag(at, tag);
        end_current(end_tag);
        at = end_tag.end;
      } else {
        at = read_unusual(at);
      }
    }
  }

  // An element that is not written as HTML, such as a Markdown paragraph.
  void start_element(Tag tag, std::size_t at) {
    start(tag, {.kind = TokenKind::start_tag, .span = {at, at}});
    if (rules_of(tag).has(trait::is_void)) close_without_tag(at);
  }
  void end_element(Tag tag, std::size_t at) {
    end(tag, {.kind = TokenKind::end_tag, .span = {at, at}});
  }

  // Closes all that is still open.
  void finish(std::size_t at) { close_to(0, at); }

  [[nodiscard]] const OpenElements& elements() const { return elements_; }

 private:
  // Elements such as `span`, `a` and `code`, which have no bearing on the stack once they end.
  static constexpr auto is_phrase = [] {
    std::array<bool, element_table.size()> table{};
    for (std::size_t tag = 1; tag < table.size(); ++tag) {
      const ElementRules& rules = element_table[tag];
      table[tag] = rules.effect == TextEffect::none && rules.content == Content::markup &&
                   !rules.has(trait::is_void | trait::special | trait::not_html) &&
                   Tag(tag) != "head"_tag;
    }
    return table;
  }();

  static Span plain_end_tag(std::size_t at, Tag tag) {
    return {at, at + rules_of(tag).name.size() + std::string_view("</>").size()};
  }

  // ---- Each of these reads what stands at a position, and returns where to go on ----

  [[gnu::always_inline]] std::size_t read_text(std::string_view html, std::size_t at) {
    const Token token = Tokenizer(html, at).next_text();
    text(token);
    return token.span.end;
  }

  [[gnu::always_inline]] std::size_t read_start_tag(std::string_view html, std::size_t at) {
    const Token token = Tokenizer(html, at).next_start_tag();
    if (token.kind != TokenKind::start_tag) [[unlikely]] {
      return read_unusual(at);
    }
    budget_.check_tag(html, token.span);
    const Tag tag = find_tag(html, token.inner);
    if (is_phrase[static_cast<std::size_t>(tag)] && !token.is_self_closing) {
      const std::size_t end = find_any<'<', '&'>(html, token.span.end);
      if (has_plain_end_tag_at(html, end, tag) && elements_.simply_nests(tag)) {
        return read_leaf(tag, token, end);
      }
    }

    const OpenElement& element = start(tag, token);
    const ElementRules& rules = rules_of(tag);
    const bool is_html = !element.is_foreign;
    // A form inside a form stays empty, so that the next `</form>` ends the outer one.
    const bool is_empty =
        rules.has(trait::is_void) || (tag == "form"_tag && element.effect == TextEffect::none);
    if ((token.is_self_closing && (is_xhtml_ || !is_html)) || (is_html && is_empty)) {
      close_without_tag(token.span.end);
    } else if (is_html && rules.content != Content::markup) {
      return read_raw_content(tag, token.span.end, token.is_self_closing);
    }
    return token.span.end;
  }

  // Half of all elements are phrases that hold only plain text. They never go on the stack.
  [[gnu::always_inline]] std::size_t read_leaf(Tag tag, const Token& start_tag,
                                               std::size_t content_end) {
    budget_.count_node();
    budget_.check_depth(elements_.depth() + 1);
    const OpenElement element{start_tag.span.start, static_cast<NameId>(tag), tag};
    handler_.open(element, start_tag);
    if (const Span content{start_tag.span.end, content_end}; length(content) != 0) {
      budget_.count_node();
      budget_.check_string(length(content));
      handler_.text({.kind = TokenKind::text, .span = content, .inner = content});
    }
    const Span end_tag = plain_end_tag(content_end, tag);
    handler_.close(element, end_tag);
    return end_tag.end;
  }

  [[gnu::noinline]] std::size_t read_raw_content(Tag tag, std::size_t at, bool is_self_closing) {
    // Remembering that no end tag is left keeps a run of `<script/>` linear.
    auto never_ends = never_ends_[static_cast<std::size_t>(tag)];
    if (!(is_self_closing && never_ends)) {
      const Token content = Tokenizer(html_, at).content(rules_of(tag).content, rules_of(tag).name);
      never_ends = content.is_unclosed;
      if (!(is_self_closing && never_ends)) {
        if (length(content.span) != 0) text(content);
        return content.span.end;
      }
    }
    close_without_tag(at);
    return at;
  }

  // What starts with `<`, and is no start tag.
  [[gnu::noinline]] std::size_t read_unusual(std::size_t at) {
    const Token token = Tokenizer(html_, at).next(is_xhtml_ || elements_.current().is_foreign);
    if (token.is_unclosed) {
      handler_.warn(token.kind == TokenKind::comment ? "unclosed-comment" : "unclosed-tag",
                    "the source ends before this markup does", token.span);
    }
    if (token.kind == TokenKind::text || token.kind == TokenKind::cdata) {
      text(token);
    } else if (token.kind == TokenKind::end_tag) {
      budget_.check_tag(html_, token.span);
      end(find_tag(html_, token.inner), token);
    } else {
      if (token.kind == TokenKind::doctype) refuse_internal_subset(slice(html_, token.span));
      budget_.count_node();
      budget_.check_string(length(token.inner));
      handler_.other(token, Tag::unknown);
    }
    return token.span.end;
  }

  // ---- Events ----

  [[gnu::always_inline]] void text(const Token& token) {
    budget_.count_node();
    budget_.check_string(length(token.inner));
    if (elements_.current().tag == "head"_tag && !is_blank(slice(html_, token.inner))) {
      close_to(elements_.depth() - 1, token.span.start);
    }
    handler_.text(token);
  }

  [[gnu::always_inline]] const OpenElement& start(Tag tag, const Token& token) {
    close_to(elements_.depth_for_start(tag), token.span.start);
    budget_.count_node();
    budget_.check_depth(elements_.depth() + 1);
    const NameId name = elements_.name_id(tag, slice(html_, token.inner));
    OpenElement& element = elements_.push(tag, name, token.span.start);
    if (tag == "template"_tag && is_shadow_root(token.span)) element.effect = TextEffect::none;
    handler_.open(element, token);
    return element;
  }

  // Unlike any other template, it is shown.
  [[nodiscard]] bool is_shadow_root(Span tag) const {
    return shadow_roots_ == ShadowRoots::shown &&
           find_attribute(html_, tag.start, "shadowrootmode");
  }

  [[gnu::always_inline]] void end(Tag tag, const Token& token) {
    const Depth target =
        elements_.target_of_end(tag, elements_.name_id(tag, slice(html_, token.inner)));
    if (target == 0 || (target != elements_.depth() && ends_page_early(tag, target, token))) {
      elements_.note_end_tag(tag);
      budget_.count_node();
      handler_.other(token, tag);
      return;
    }
    while (elements_.depth() > target) close_unended(token.span.start);
    end_current(token.span);
  }

  [[gnu::always_inline]] void end_current(Span end_tag) {
    elements_.note_end_tag(elements_.current().tag);
    close_current(end_tag);
    close_to(elements_.depth(), end_tag.end);
  }

  // Pages that are pasted together have `</body></html>` in their middle. If that closed the open
  // blocks, their end tags would be stray, and words would run together.
  bool ends_page_early(Tag tag, Depth target, const Token& token) {
    if ((tag != "body"_tag && tag != "html"_tag) || !elements_.has_open_block_within(target)) {
      return false;
    }
    if (!last_body_end_) last_body_end_ = last_body_end_tag(html_);
    return token.span.start < *last_body_end_;
  }

  // Closes elements until `depth` are left, and then those whose end tag came early.
  void close_to(Depth depth, std::size_t at) {
    while (elements_.depth() > depth || elements_.current().has_ended) close_unended(at);
  }

  void close_unended(std::size_t at) {
    const OpenElement& element = elements_.current();
    const ElementRules& rules = rules_of(element.tag);
    const bool swallows = element.effect == TextEffect::hidden || rules.content != Content::markup;
    if (swallows && rules.closes != Closes::ruby_text) [[unlikely]] {
      handler_.warn("unclosed-element",
                    "<" + std::string(rules.name) + "> has no end tag, and takes in what follows",
                    {std::min(element.start, at), at});
    }
    close_without_tag(at);
  }

  void close_without_tag(std::size_t at) { close_current({at, at}); }

  [[gnu::always_inline]] void close_current(Span end_tag) {
    handler_.close(elements_.current(), end_tag);
    elements_.pop();
  }

  Handler& handler_;
  Budget& budget_;
  bool is_xhtml_;
  ShadowRoots shadow_roots_;
  OpenElements elements_;
  std::string_view html_;
  std::bitset<element_table.size()> never_ends_;
  std::optional<std::size_t> last_body_end_;
};

}  // namespace verbatim::markup
