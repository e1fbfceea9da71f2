// The main content of a page, in four steps:
//  1. `layout` cuts it into blocks, and `survey` describes each by its text, its tags and classes,
//     and its neighbours.
//  2. `model` scores each with weights of words and boosted trees, and again given the scores of
//     the blocks around it.
//  3. `choice` keeps those above a threshold.
//  4. `headline` adds the page's headline.
// Run scripts/train-main-content after any change to the first step.
#include "webpage/main/regions.hpp"

#include "webpage/main/choice.hpp"
#include "webpage/main/headline.hpp"

namespace verbatim::webpage {
namespace {

using namespace markup;
using namespace main_content;

bool is_whole_page(const Element& element) {
  return element.tag == "body"_tag || element.tag == "html"_tag;
}

// The span of the blocks from `first` to `last`. It takes in the elements that start or end with
// them, whose tags give a list item its number, and whose images belong to the text.
Span region_of(const Layout& layout, Index first, Index last) {
  Span span{layout.blocks[first].span.start, layout.blocks[last].span.end};
  for (Index at = layout.blocks[first].element; at != 0; at = layout.elements[at].parent) {
    const Element& element = layout.elements[at];
    if (element.first_block != first || is_whole_page(element)) break;
    span.start = std::min(span.start, element.span.start);
  }
  for (Index at = layout.blocks[last].element; at != 0; at = layout.elements[at].parent) {
    const Element& element = layout.elements[at];
    if (element.end_block != last + 1 || is_whole_page(element)) break;
    span.end = std::max(span.end, element.span.end);
  }
  return span;
}

void push_regions(std::string_view html, const Layout& layout, plugin::Items& items) {
  if (layout.blocks.empty()) {
    if (!html.empty()) items.push({"main", Span{0, html.size()}});
    return;
  }
  const Judgement judgement = judge(trained_model(), html, layout);
  std::vector<bool> kept = choose_blocks(layout, judgement);
  keep_headline(layout, judgement.survey, kept);
  for (Index at = 0; at < kept.size(); ++at) {
    if (!kept[at]) continue;
    const Index first = at;
    while (at + 1 < kept.size() && kept[at + 1]) ++at;
    items.push({"main", region_of(layout, first, at)});
  }
}

}  // namespace

void add_main(PagePass& pass, plugin::Items items) {
  add_layout(pass, [html = pass.page().html, items = std::move(items)](
                       const Layout& layout) mutable { push_regions(html, layout, items); });
}

}  // namespace verbatim::webpage
