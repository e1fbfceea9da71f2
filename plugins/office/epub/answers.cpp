// An e-book answers as its chapters do, one after another, each as a page of HTML.
#include "markup/page_pass.hpp"
#include "office/epub/book.hpp"
#include "office/epub/chapter.hpp"
#include "office/formats.hpp"

namespace verbatim::office {

void Epub::text(package::Parts& parts, plugin::Runs& runs) {
  for (const epub::Chapter& chapter : epub::Book(parts).chapters(runs)) {
    const std::optional<plugin::Part> part = parts.read_markup(*chapter.member);
    if (!part) {
      if (chapter.member->size == 0) continue;
      runs.warn("unread-chapter", "the chapter " + chapter.member->name + " is no page of text",
                chapter.member->stored);
      continue;
    }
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
