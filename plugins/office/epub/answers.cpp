// An e-book answers as its chapters do, one after another, each as a page of HTML.
#include "markup/page.hpp"
#include "office/epub/book.hpp"
#include "office/formats.hpp"

namespace verbatim::office {
namespace {

// Calls `answer(chapter, page)` with spans counted from the start of that page.
template <class Answer>
void for_each_page(package::Parts& parts, plugin::Output& output, Answer answer) {
  for (const epub::Chapter& chapter : epub::Book(parts).chapters(output)) {
    const std::optional<plugin::Part> part = parts.read_markup(*chapter.member);
    if (!part) {
      if (chapter.member->size == 0) continue;
      output.warn("unread-chapter", "the chapter " + chapter.member->name + " is no page of text",
                  chapter.member->stored);
      continue;
    }
    output.enter(*part);
    answer(chapter, markup::Page{part->content, markup::Dialect::xhtml, parts.limits()});
    output.enter({});
  }
}

}  // namespace

void Epub::text(package::Parts& parts, plugin::Runs& runs) {
  for_each_page(parts, runs, [&](const epub::Chapter& chapter, const markup::Page& page) {
    runs.mark(plugin::Mark::paragraph);
    runs.place(chapter.member->name);
    markup::push_text(page, runs);
  });
}

void Epub::items(package::Parts& parts, plugin::Items& items) {
  for_each_page(parts, items, [&](const epub::Chapter& chapter, const markup::Page& page) {
    if (items.selector() != "main") return markup::push_items(page, items);
    markup::check_limits(page);
    if (!chapter.is_navigation) items.push({"main", plugin::Span{0, page.html.size()}, true});
  });
}

void Epub::metadata(package::Parts& parts, plugin::Items& items) {
  epub::Book(parts).push_metadata(items);
}

}  // namespace verbatim::office
