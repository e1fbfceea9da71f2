#include "markdown/placeholders.hpp"

#include "markdown/walk.hpp"
#include "markup/find_tag.hpp"

namespace verbatim::markdown {
namespace {

using namespace markup;

class EndTagFinder final : public Visitor {
 public:
  explicit EndTagFinder(std::string_view source) : source_(source) {}

  void enter(const Node& node) override { is_in_html_ = is_raw_html(node.kind); }
  void leave(Kind /*kind*/, Span /*span*/) override { is_in_html_ = false; }
  void replacement(Span /*span*/, std::string_view /*text*/) override {}

  void text(Span span) override {
    if (!is_in_html_) return;
    const std::string_view html = source_.substr(0, span.end);
    for (std::size_t at = span.start; (at = html.find("</", at)) != std::string_view::npos;) {
      const Span name{at + 2, tag_name_end(html, at)};
      found[to_lower(slice(html, name))] = at;
      at = name.end - 1;  // The name may end in the `<` of the next one.
    }
  }

  std::unordered_map<std::string, std::size_t> found;

 private:
  std::string_view source_;
  bool is_in_html_ = false;
};

bool is_html(Tag tag) {
  return tag != Tag::unknown &&
         (!rules_of(tag).has(trait::not_html) || tag == "svg"_tag || tag == "math"_tag);
}

// HTML lets an author leave out the end tags of these.
bool is_often_left_open(Tag tag) {
  const ElementRules& rules = rules_of(tag);
  return tag == "p"_tag || tag == "br"_tag || tag == "hr"_tag || tag == "wbr"_tag ||
         rules.closes == Closes::list_item || rules.closes == Closes::definition ||
         rules.closes == Closes::ruby_text || rules.closes >= Closes::in_row_group ||
         rules.has(trait::formatting);
}

// As in List<Map> or Box<S>, and not as in line<BR>.
bool is_type_argument(std::string_view html, const Token& tag) {
  const std::string_view name = slice(html, tag.inner);
  return tag.span.start > 0 && is_alphanumeric(html[tag.span.start - 1]) &&
         name.front() != to_lower(name.front()) && name.size() != 2 &&
         (name.size() == 1 || name[1] == to_lower(name[1]));
}

}  // namespace

bool Placeholders::is_closed(std::string_view name, std::size_t after) {
  if (!last_end_tags_) {
    EndTagFinder finder(blocks_.source);
    walk(blocks_, limits_, finder);
    last_end_tags_ = std::move(finder.found);
  }
  const auto found = last_end_tags_->find(to_lower(name));
  return found != last_end_tags_->end() && found->second > after;
}

// Spares most documents a second walk.
bool Placeholders::is_closed_nearby(std::string_view name, std::size_t after) const {
  return blocks_.source.substr(after, 256).find("</" + std::string(name) + '>') !=
         std::string::npos;
}

bool Placeholders::is_text(std::string_view html, const Token& tag, bool starts_block) {
  if (tag.kind != TokenKind::start_tag && tag.kind != TokenKind::end_tag) return false;
  const std::string_view name = slice(html, tag.inner);
  const Tag known = find_tag(html, tag.inner);
  const bool starts = tag.kind == TokenKind::start_tag;
  if (!is_html(known)) {
    // A custom element, or a component on lines of its own, is markup if it is whole.
    if (!starts_block && name.find('-') == std::string_view::npos) return true;
    return starts && !tag.is_self_closing && !is_closed(name, tag.span.start);
  }
  if (!starts || starts_block || tag.is_self_closing) return false;

  const ElementRules& rules = rules_of(known);
  const bool has_attributes = length(tag.span) > name.size() + 2;
  if (rules.has(trait::is_void)) return !has_attributes && !is_often_left_open(known);
  if (rules.closes == Closes::ruby_text) return false;
  if (rules.effect == TextEffect::hidden || rules.content != markup::Content::markup) {
    return !is_closed(name, tag.span.start);
  }
  if (has_attributes || is_closed_nearby(name, tag.span.end)) return false;
  if (is_type_argument(html, tag)) return true;
  return !is_often_left_open(known) && !is_closed(name, tag.span.start);
}

}  // namespace verbatim::markdown
