#include "mail/style/styled_path.hpp"

namespace verbatim::mail::style {

using markup::operator""_tag;
using markup::OpenElement;
using markup::StartTag;
using markup::Tag;
using markup::TextEffect;
using markup::Token;

// What must be known of a whole page before any of it has a style.
class StyledPath::Preamble : public markup::IgnoreEvents {
 public:
  explicit Preamble(const markup::Page& page) : html_(page.html) { read_events(page, *this); }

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

StyledPath::StyledPath(const markup::Page& page, Effort& effort)
    : StyledPath(page.html, Preamble(page), effort) {}

StyledPath::StyledPath(std::string_view html, const Preamble& preamble, Effort& effort)
    : html_(html), has_doctype_(preamble.has_doctype), sheet_(preamble.styles), effort_(effort) {
  levels_.push_back({Tag::unknown, std::vector<Appearance>(sheet_.screen_count())});
  if (!preamble.has_root) push("html"_tag, "html", {});
  if (!preamble.has_body) push("body"_tag, "body", {});
}

void StyledPath::open(const OpenElement& element, const Token& tag) {
  if (element.effect == TextEffect::hidden) ++stripped_;
  if (element.effect > TextEffect::table) complete_table_for(element.tag);
  push(element.tag, markup::slice(html_, tag.inner), {html_, tag.span});
  if (element.tag == "col"_tag || element.tag == "colgroup"_tag) note_column();
}

void StyledPath::close(const OpenElement& element) {
  if (element.effect == TextEffect::hidden) --stripped_;
  while (levels_.back().is_implied) pop();
  pop();
}

void StyledPath::push(Tag tag, std::string_view name, const StartTag& start) {
  Level& parent = levels_.back();
  path_.emplace_back(name, start, !parent.has_child);
  // What can stand in the head is moved there, if it comes before all else.
  const bool is_of_head = tag == "head"_tag || rules_of(tag).has(markup::trait::in_head);
  if (!is_of_head || parent.tag != "body"_tag) parent.has_child = true;

  const std::vector<Cascaded> styles =
      sheet_.cascade(path_, hints_of(tag, start, has_doctype_),
                     declarations_of(normalized(start.decoded("style"))), effort_);
  std::vector<Appearance> own = parent.on_screens;
  for (std::size_t screen = 0; screen < own.size(); ++screen) {
    own[screen] = own[screen].of_child(tag, styles[screen]);
  }
  levels_.push_back({tag, std::move(own)});
}

void StyledPath::push_implied(Tag tag) {
  push(tag, rules_of(tag).name, {});
  levels_.back().is_implied = true;
}

void StyledPath::pop() {
  path_.pop_back();
  levels_.pop_back();
}

// A cell is in a row, and a row in a group, whether or not they have tags (HTML, 13.2.6.4.9).
void StyledPath::complete_table_for(Tag tag) {
  const TextEffect own = rules_of(tag).effect;
  const auto outer = [&] { return rules_of(levels_.back().tag).effect; };
  while (levels_.back().is_implied && outer() >= own) pop();
  if (outer() == TextEffect::table && own > TextEffect::row_group) push_implied("tbody"_tag);
  if (outer() == TextEffect::row_group && own == TextEffect::cell) push_implied("tr"_tag);
}

// The background of a column lies behind cells that are not inside it, so theirs is not known.
void StyledPath::note_column() {
  auto table = levels_.rbegin() + 1;
  if (table->tag == "colgroup"_tag) ++table;
  if (table->tag != "table"_tag) return;
  for (std::size_t screen = 0; screen < on_screens().size(); ++screen) {
    if (on_screens()[screen].has_background) table->on_screens[screen].paper.reset();
  }
}

}  // namespace verbatim::mail::style
