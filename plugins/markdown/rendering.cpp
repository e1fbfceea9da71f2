#include "markdown/rendering.hpp"

#include <optional>
#include <string>

#include "markdown/open_blocks.hpp"
#include "markdown/placeholders.hpp"
#include "markdown/raw_html.hpp"
#include "markdown/walker.hpp"
#include "markup/text_rules.hpp"
#include "markup/tree_events.hpp"

namespace verbatim::markdown {
namespace {

using markup::Tag;
using markup::TextEffect;
using markup::Token;
using markup::operator""_tag;

Element element_of(Tag tag) { return {tag, markup::rules_of(tag).effect}; }

// Passes the events of markup::TreeEvents on to the reader, and knows what is hidden.
class Elements {
 public:
  Elements(const RawHtml& raw, Reader& reader) : raw_(raw), reader_(reader) {}

  [[nodiscard]] bool is_hidden() const { return hidden_ > 0; }

  // Whether the raw HTML so far ends inside a comment.
  [[nodiscard]] bool is_in_comment() const { return is_in_comment_; }
  void end_comment() { is_in_comment_ = false; }

  // Runs a function that opens elements which the reader knows already.
  template <class Function>
  void without_telling(Function open_known) {
    is_silent_ = true;
    open_known();
    is_silent_ = false;
  }

  void open(const markup::OpenElement& element, const Token& tag) {
    if (is_silent_) return;
    reader_.open({element.tag, element.effect}, tag.span,
                 length(tag.span) == 0 || is_hidden() ? "" : raw_.html());
    if (element.effect == TextEffect::hidden) ++hidden_;
  }

  void close(const markup::OpenElement& element, Span tag) {
    if (element.effect == TextEffect::hidden) --hidden_;
    reader_.close({element.tag, element.effect, element.start}, tag);
  }

  void text(const Token& token) {
    if (is_hidden()) return;
    raw_.each_part(token.inner, [&](Span part) {
      Token piece = token;
      piece.inner = part;
      markup::push_text(reader_, raw_.html(), piece);
    });
  }

  void other(const Token& token, Tag tag) {
    // Any tag that Markdown renders would end a comment such as "<?...".
    if (token.is_unclosed) is_in_comment_ = slice(raw_.html(), token.span).starts_with("<!--");
    if (tag != Tag::unknown) reader_.stray_end_tag(tag);
  }

  void warn(std::string_view code, std::string_view message, Span span) {
    if (code == "unclosed-tag") message = "the HTML block ends before this tag does";
    if (code == "unclosed-comment") message = "the HTML block ends before this comment does";
    reader_.warn(code, message, span);
  }

 private:
  const RawHtml& raw_;
  Reader& reader_;
  std::size_t hidden_ = 0;
  bool is_in_comment_ = false;
  bool is_silent_ = false;
};

class Rendering final : public Visitor {
 public:
  Rendering(const Blocks& blocks, const plugin::Limits& limits, Reader& reader)
      : blocks_(blocks), limits_(limits), reader_(reader) {}

  void finish() { events_.finish(blocks_.source.size()); }

  [[gnu::always_inline]] void enter(const Node& node) override {
    if (is_raw_html(node.kind)) {
      is_gathering_ = true;
      raw_.clear();
    }
    if (is_block(node.kind)) enter_block(node);
    if (node.kind == Kind::hard_break) start("br"_tag, node.span.start);
    if (node.kind == Kind::strikethrough) reader_.strike(true);
    const bool is_seen =
        (node.kind != Kind::link || enter_link(node)) && is_visible() && !is_inert();
    if (is_seen) reader_.node(node);
    if (node.kind == Kind::image && images_++ == 0) is_describing_ = is_seen;
  }

  [[gnu::always_inline]] void leave(Kind kind, Span span) override {
    if (kind == Kind::image) --images_;
    if (kind == Kind::strikethrough) reader_.strike(false);
    if (is_raw_html(kind)) {
      is_gathering_ = false;
      if (images_ == 0) read_raw_html(kind);
    }
    if (is_block(kind)) leave_block(kind, span);
  }

  [[gnu::always_inline]] void text(Span span) override {
    if (is_gathering_) return raw_.add(span);
    if (is_visible()) return reader_.verbatim(span);
    if (images_ > 0 && is_describing_) reader_.description(slice(blocks_.source, span));
  }

  void replacement(Span span, std::string_view text) override {
    if (is_visible()) return reader_.replacement(span, text);
    if (images_ > 0 && is_describing_) reader_.description(text);
  }

 private:
  [[nodiscard]] bool is_visible() const {
    return images_ == 0 && !elements_.is_hidden() && !elements_.is_in_comment();
  }

  // Whether tags are mere text here: in a description of an image, a comment, or the like of
  // <script>.
  [[nodiscard]] bool is_inert() const {
    return images_ > 0 || elements_.is_in_comment() || is_in_raw_text_;
  }

  [[nodiscard]] bool is_raw_html_open() const {
    return events_.elements().depth() != 0 || elements_.is_in_comment();
  }

  void hand_over_blocks() {
    for (const OpenBlocks::Block& block : open_blocks_.hand_over()) start(block.tag, block.start);
  }

  [[nodiscard]] bool is_open(Tag tag) const { return events_.elements().innermost(tag) != 0; }

  void start(Tag tag, std::size_t at) {
    if (tag != Tag::unknown && !is_inert()) events_.start_element(tag, at);
  }

  void enter_block(const Node& node) {
    const Tag tag = open_blocks_.push(node).tag;
    // The line ending before a block shows only where the block makes no break of its own.
    if ((node.kind == Kind::html_block || is_in_raw_text_) && is_visible() && !is_open("pre"_tag)) {
      reader_.mark(plugin::Mark::space);
    }
    if (is_raw_html_open()) {
      hand_over_blocks();
    } else if (tag != Tag::unknown) {
      reader_.open(element_of(tag), {}, {});
    }
  }

  void leave_block(Kind kind, Span span) {
    const OpenBlocks::Block block = open_blocks_.pop();
    if (block.tag == Tag::unknown) return;
    if (!block.is_handed_over) return reader_.close(element_of(block.tag), {});
    if (kind == Kind::rule || is_inert()) return;
    events_.end_element(block.tag, span.end);
    // Within a raw <pre>, the line ending after a block is text.
    if (is_open("pre"_tag) && is_visible()) reader_.mark(plugin::Mark::hard_line);
  }

  // Returns whether it is a link here.
  bool enter_link(const Node& node) {
    if (is_inert() || !is_open("a"_tag)) return true;
    if (!node.traits.is_bare) events_.end_element("a"_tag, node.span.start);
    return !node.traits.is_bare;
  }

  void read_raw_html(Kind kind) {
    elements_.without_telling([&] { hand_over_blocks(); });
    std::optional<std::size_t> from = resume();
    if (from == raw_.start()) from = write_placeholder(kind);
    if (!from || (kind == Kind::html && is_never_closed(*from))) return;
    events_.feed(raw_.html(), *from);
    const markup::OpenElement& current = events_.elements().current();
    is_in_raw_text_ =
        !current.is_foreign && markup::rules_of(current.tag).content != markup::Content::markup;
  }

  // Reads the rest of a comment or raw text that earlier HTML left open. Returns where markup
  // starts.
  std::optional<std::size_t> resume() {
    const std::string_view html = raw_.html();
    if (elements_.is_in_comment()) {
      const std::size_t close = html.find("-->", raw_.start());
      if (close == std::string_view::npos) return std::nullopt;
      elements_.end_comment();
      return close + 3;
    }
    if (!is_in_raw_text_) return raw_.start();

    const markup::ElementRules& rules = markup::rules_of(events_.elements().current().tag);
    const Token content = markup::Tokenizer(html, raw_.start()).content(rules.content, rules.name);
    budget_.check_string(length(content.span));
    if (length(content.span) > 0) elements_.text(content);
    if (content.is_unclosed) return std::nullopt;
    return content.span.end;
  }

  // Gives the first tag of the raw HTML as text, if it is meant so. Returns where markup starts.
  std::size_t write_placeholder(Kind kind) {
    const std::string_view html = raw_.html();
    const std::size_t at = markup::skip_space(html, raw_.start());
    if (at == html.size() || events_.elements().current().is_foreign || is_in_raw_text_)
      return raw_.start();
    const Token tag = markup::Tokenizer(html, at).next();
    if (!placeholders_.is_text(html, tag, kind == Kind::html_block)) return raw_.start();
    budget_.check_tag(html, tag.span);
    if (!is_visible()) return tag.span.end;
    if (kind == Kind::html_block) reader_.mark(plugin::Mark::paragraph);
    raw_.each_part(tag.span, [&](Span part) { reader_.verbatim(part); });
    return tag.span.end;
  }

  // Prose that mentions "<script>" without backticks must not lose all that follows. Warns if so.
  bool is_never_closed(std::size_t at) {
    const std::string_view html = raw_.html();
    if (at == html.size()) return false;
    const Token token = markup::Tokenizer(html, at).next();
    if (token.kind != markup::TokenKind::start_tag) return false;

    const Tag tag = markup::find_tag(html, token.inner);
    const markup::ElementRules& rules = markup::rules_of(tag);
    const bool is_raw_text = rules.content != markup::Content::markup;
    const bool ends_by_itself =
        rules.has(markup::trait::is_void) || rules.closes == markup::Closes::ruby_text ||
        (token.is_self_closing && (is_raw_text || events_.elements().current().is_foreign));
    if (ends_by_itself || (!is_raw_text && rules.effect != TextEffect::hidden)) return false;

    if (placeholders_.is_closed(rules.name, at)) return false;
    budget_.check_tag(html, token.span);
    reader_.warn("unclosed-element",
                 "<" + std::string(rules.name) + "> has no end tag, so it hides nothing",
                 token.span);
    return true;
  }

  const Blocks& blocks_;
  const plugin::Limits& limits_;
  Reader& reader_;

  markup::Budget budget_{limits_};
  RawHtml raw_{blocks_.source};
  Elements elements_{raw_, reader_};
  markup::TreeEvents<Elements> events_{elements_, budget_};

  OpenBlocks open_blocks_;
  std::size_t images_ = 0;
  bool is_gathering_ = false;  // The pieces of `raw_`.
  bool is_in_raw_text_ = false;
  bool is_describing_ = false;  // An image that is seen.
  Placeholders placeholders_{blocks_, limits_};
};

}  // namespace

void render(const Blocks& blocks, const plugin::Limits& limits, Reader& reader) {
  Rendering rendering(blocks, limits, reader);
  Walker(blocks, limits, rendering).walk();
  rendering.finish();
}

}  // namespace verbatim::markdown
