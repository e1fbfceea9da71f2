// An e-book answers as its chapters do, one after another, each as a page of HTML.
#include "markup/page_pass.hpp"
#include "office/epub/book.hpp"
#include "office/epub/chapter.hpp"
#include "office/formats.hpp"

namespace verbatim::office {
namespace {

// XHTML has all of its end tags, where HTML may leave them out.
bool is_cut_short(std::string_view page) {
  constexpr auto nowhere = std::string_view::npos;
  const std::size_t root = page.find("<html");
  if (root == nowhere || page.rfind("</html") != nowhere) return false;
  const std::string_view tag = page.substr(root, page.find('>', root) - root);
  return tag.find("xmlns") != nowhere || page.starts_with("<?xml");
}

// Warns of one that gives no text, or only some.
std::optional<plugin::Part> read_chapter(package::Parts& parts, const package::Member& member,
                                         plugin::Output& output) {
  const auto sound = parts.unless_damaged(member, [&] { return parts.read_markup(member); });
  if (!sound) return std::nullopt;
  const std::optional<plugin::Part>& part = *sound;
  const std::string name = "the chapter " + member.name;
  if (member.size == 0) {
    output.warn("missing-part", name + " is empty", member.stored);
  } else if (!part) {
    output.warn("unread-chapter", name + " is no page of text", member.stored);
  } else if (is_cut_short(part->content)) {
    output.warn("cut-short", name + " lacks its end", member.stored);
  }
  return part;
}

}  // namespace

void Epub::text(package::Parts& parts, plugin::Runs& runs) {
  for (const epub::Chapter& chapter : epub::Book(parts).chapters(runs)) {
    const std::optional<plugin::Part> part = read_chapter(parts, *chapter.member, runs);
    if (!part) continue;
    runs.enter(*part);
    runs.mark(plugin::Mark::paragraph);
    runs.place(chapter.member->name);
    const std::optional<std::string> html = epub::as_html(part->content, chapter.is_html, runs);
    const markup::Page page{html ? *html : part->content, markup::Dialect::xhtml, parts.limits()};
    markup::PagePass(page, runs).run();
    if (auto main = runs.items_for("main"); main && !chapter.is_navigation) {
      main->push({"main", plugin::Span{0, page.html.size()}, true});
    }
    runs.enter({});
  }
}

void Epub::metadata(package::Parts& parts, plugin::Items& items) {
  epub::Book(parts).push_metadata(items);
}

}  // namespace verbatim::office
