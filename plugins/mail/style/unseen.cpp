#include "mail/style/unseen.hpp"

#include "mail/style/appearance.hpp"
#include "markup/references.hpp"
#include "markup/spacing.hpp"

namespace verbatim::mail::style {
namespace {

using markup::operator""_tag;
using markup::OpenElement;
using markup::StartTag;
using markup::Tag;
using markup::TextEffect;
using markup::Token;
using markup::Unseen;

// What must be known of a whole page before any of it has a style.
class Preamble : public markup::IgnoreEvents {
 public:
  explicit Preamble(std::string_view html) : html_(html) {}

  void open(const OpenElement& element, const Token& tag) {
    has_root |= element.tag == "html"_tag;
    has_body |= element.tag == "body"_tag;
    if (element.tag == "style"_tag) style_ = tag.span;
  }
  void close(const OpenElement& element, plugin::Span tag) {
    if (element.tag != "style"_tag) return;
    styles.push_back(
        {markup::slice(html_, {style_.end, tag.start}), StartTag{html_, style_}["media"]});
  }
  void other(const Token& token, Tag /*tag*/) {
    has_doctype |= token.kind == markup::TokenKind::doctype;
  }

  std::vector<StyleElement> styles;
  bool has_doctype = false;
  bool has_root = false;
  bool has_body = false;

 private:
  std::string_view html_;
  plugin::Span style_{};  // The last such start tag.
};

class UnseenFinder : public markup::IgnoreEvents {
 public:
  UnseenFinder(std::string_view html, const Preamble& preamble, Effort& effort)
      : html_(html), has_doctype_(preamble.has_doctype), sheet_(preamble.styles), effort_(effort) {
    looks_.emplace_back(sheet_.screen_count());
    if (!preamble.has_root) push("html"_tag, "html", {});
    if (!preamble.has_body) push("body"_tag, "body", {});
  }

  void open(const OpenElement& element, const Token& tag) {
    if (element.effect == TextEffect::hidden) ++stripped_;
    push(element.tag, markup::slice(html_, tag.inner), {html_, tag.span});
    if (omitted_depth_ != 0 || stripped_ != 0 || leaves_a_trace(element.tag)) return;
    omitted_depth_ = path_.size();
    unseen.omissions.push_back({tag.span.start, Unseen::Kind::element});
  }

  void close(const OpenElement& element, plugin::Span /*tag*/) {
    if (element.effect == TextEffect::hidden) --stripped_;
    if (path_.size() == omitted_depth_) omitted_depth_ = 0;
    path_.pop_back();
    looks_.pop_back();
  }

  void text(const Token& token) {
    if (stripped_ != 0 || (omitted_depth_ == 0 && on_some_screen(&Appearance::shows_text))) return;
    // Spacing stays, since it may be all that parts two boxes.
    const std::string_view written = markup::slice(html_, token.inner);
    if (markup::is_spacing(decode_references(written, markup::ReferenceContext::text))) return;
    if (!unseen.first_text) unseen.first_text = token.inner;
    if (omitted_depth_ != 0) return;
    const bool has_room = on_some_screen(&Appearance::gives_text_room);
    unseen.omissions.push_back(
        {token.span.start, has_room ? Unseen::Kind::gap : Unseen::Kind::text});
  }

  Unseen unseen;

 private:
  void push(Tag tag, std::string_view name, const StartTag& start) {
    path_.emplace_back(name, start);
    const std::vector<Cascaded> styles =
        sheet_.cascade(path_, hints_of(tag, start, has_doctype_),
                       declarations_of(normalized(start.decoded("style"))), effort_);
    std::vector<Appearance> own = looks_.back();
    for (std::size_t screen = 0; screen < own.size(); ++screen) {
      own[screen] = own[screen].of_child(tag, styles[screen]);
    }
    looks_.push_back(std::move(own));
  }

  template <class Test>
  [[nodiscard]] bool on_some_screen(Test test) const {
    return std::ranges::any_of(looks_.back(), test);
  }

  // Whether the element that has just opened has any effect, if only that of ending a line.
  [[nodiscard]] bool leaves_a_trace(Tag tag) const {
    if (tag == "img"_tag) return on_some_screen(&Appearance::shows_pictures);
    if (tag == "sup"_tag || tag == "sub"_tag) return on_some_screen(&Appearance::shows_text);
    return on_some_screen(&Appearance::is_displayed);
  }

  std::string_view html_;
  bool has_doctype_;
  Sheet sheet_;
  Effort& effort_;
  std::vector<Element> path_;
  // On each screen: of the window, and then of each in `path_`.
  std::vector<std::vector<Appearance>> looks_;
  std::size_t omitted_depth_ = 0;  // Of the element that is left out whole, while one is open.
  std::size_t stripped_ = 0;
};

}  // namespace

Unseen find_unseen(const markup::Page& page, Effort& effort) {
  Preamble preamble(page.html);
  read_events(page, preamble);
  UnseenFinder finder(page.html, preamble, effort);
  read_events(page, finder);
  return std::move(finder.unseen);
}

}  // namespace verbatim::mail::style
