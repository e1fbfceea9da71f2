// Finds what a message hides. Where that is not worked out, the text stays. So a selector with a
// sibling or with most pseudo-classes can show text but not hide it, and a colour from `var()` is
// taken to be seen. `mso-hide` hides nothing, since only Outlook obeys it.
#include "mail/style/unseen.hpp"

#include "mail/style/styled_path.hpp"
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

class UnseenFinder : public markup::IgnoreEvents {
 public:
  UnseenFinder(const markup::Page& page, Effort& effort) : html_(page.html), path_(page, effort) {}

  void open(const OpenElement& element, const Token& tag) {
    path_.open(element, tag);
    if (omitted_depth_ != 0) {
      ++omitted_depth_;
    } else if (path_.is_stripped() || leaves_a_trace(element.tag)) {
      note_looks(element, {html_, tag.span});
    } else {
      omitted_depth_ = 1;
      unseen.omissions.push_back({tag.span.start, Unseen::Kind::element});
    }
  }

  void close(const OpenElement& element, plugin::Span /*tag*/) {
    path_.close(element);
    if (omitted_depth_ != 0) --omitted_depth_;
  }

  void text(const Token& token) {
    if (path_.is_stripped() ||
        (omitted_depth_ == 0 && path_.on_some_screen(&Appearance::shows_text)))
      return;
    // Spacing stays, since it may be all that parts two boxes.
    const std::string_view written = markup::slice(html_, token.inner);
    if (markup::is_spacing(decode_references(written, markup::ReferenceContext::text))) return;
    if (!unseen.first_text) unseen.first_text = token.inner;
    if (omitted_depth_ != 0) return;
    const bool has_room = path_.on_some_screen(&Appearance::gives_text_room);
    unseen.omissions.push_back(
        {token.span.start, has_room ? Unseen::Kind::gap : Unseen::Kind::text});
  }

  Unseen unseen;

 private:
  // What its own tag says is left to the rules of HTML, which strike out no block.
  void note_looks(const OpenElement& element, const StartTag& start) {
    markup::Looks looks = path_.on_screens().front().looks;
    if (!looks.is_struck && !looks.is_block && !looks.script) return;
    const bool is_phrase =
        element.effect == TextEffect::none && !rules_of(element.tag).has(markup::trait::is_void);
    looks.is_block &= is_phrase;
    if (!is_phrase || markup::looks_of(start).script) looks.script.reset();
    looks.is_struck &=
        !path_.on_some_screen([](const Appearance& own) { return !own.looks.is_struck; });
    unseen.styled.push_back({start.span.start, looks});
  }

  // Whether the element that has just opened has any effect, if only that of ending a line.
  [[nodiscard]] bool leaves_a_trace(Tag tag) const {
    if (tag == "img"_tag) return path_.on_some_screen(&Appearance::shows_pictures);
    if (tag == "sup"_tag || tag == "sub"_tag) return path_.on_some_screen(&Appearance::shows_text);
    return path_.on_some_screen(&Appearance::is_displayed);
  }

  std::string_view html_;
  StyledPath path_;
  std::size_t omitted_depth_ = 0;  // How many are open, from the element that is left out whole.
};

}  // namespace

Unseen find_unseen(const markup::Page& page, Effort& effort) {
  UnseenFinder finder(page, effort);
  read_events(page, finder);
  return std::move(finder.unseen);
}

}  // namespace verbatim::mail::style
