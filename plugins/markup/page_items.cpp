// The items of a page that stand for some of its elements.
#include <vector>

#include "markup/block_list.hpp"
#include "markup/page.hpp"

namespace verbatim::markup {
namespace {

struct Found {
  Tag tag;
  Span span;
  Span content;
  bool is_hidden;
};

template <class Handler>
void read_elements(const Page& page, Handler& handler) {
  NotingMetadata noting(handler);
  read_events(page, noting);
  page.metadata_tags = std::move(noting.tags);
}

// Collects the elements that pass a test, in source order.
template <class Test>
class Collector : public IgnoreEvents {
 public:
  Collector(std::string_view html, Test wanted) : html_(html), wanted_(wanted) {}

  void open(const OpenElement& element, const Token& tag) {
    if (wanted_(element.tag, StartTag{html_, tag.span})) {
      open_.push_back(found.size());
      found.push_back({element.tag, tag.span, {tag.span.end, tag.span.end}, hidden_ != 0});
    }
    if (element.effect == TextEffect::hidden) ++hidden_;
  }

  void close(const OpenElement& element, Span tag) {
    if (element.effect == TextEffect::hidden) --hidden_;
    if (open_.empty() || found[open_.back()].span.start != element.start) return;
    found[open_.back()].content.end = tag.start;
    found[open_.back()].span.end = tag.end;
    open_.pop_back();
  }

  std::vector<Found> found;

 private:
  std::string_view html_;
  Test wanted_;
  std::vector<std::size_t> open_;
  std::size_t hidden_ = 0;
};

template <class Test>
std::vector<Found> collect(const Page& page, Test wanted) {
  Collector collector(page.html, wanted);
  read_elements(page, collector);
  return std::move(collector.found);
}

class BlockEvents : public IgnoreEvents {
 public:
  BlockEvents(const Page& page, const plugin::Items& request)
      : blocks(page.html, request), html_(page.html) {}

  void open(const OpenElement& element, const Token& tag) {
    blocks.open(element.tag, element.effect, {html_, tag.span});
  }
  void close(const OpenElement& element, Span tag) {
    blocks.close(element.tag, element.effect, tag.end);
  }

  BlockList blocks;

 private:
  std::string_view html_;
};

}  // namespace

void push_headings(const Page& page, plugin::Items& items) {
  const auto level_of = [](Tag tag, const StartTag& start) { return heading_level(tag, start); };
  for (const Found& heading : collect(page, level_of)) {
    if (heading.is_hidden) continue;
    const StartTag start{page.html, {heading.span.start, heading.content.start}};
    items.push({"heading", heading.span}, {{"level", level_of(heading.tag, start)}});
  }
}

void push_links(const Page& page, plugin::Items& items) {
  const auto is_link = [](Tag tag, const StartTag&) { return tag == "a"_tag || tag == "area"_tag; };
  for (const Found& link : collect(page, is_link)) {
    const auto href = find_attribute(page.html, link.span.start, "href");
    if (link.is_hidden || !href) continue;
    items.push({"link", link.span},
               {{"href", decoded_value(page.html, *href)}, {"hrefSpan", href->value}});
  }
}

void push_blocks(const Page& page, plugin::Items& items) {
  BlockEvents events(page, items);
  read_elements(page, events);
  events.blocks.push(items);
}

void push_items(const Page& page, plugin::Items& items) {
  if (items.selector() == "heading") return push_headings(page, items);
  items.selector() == "link" ? push_links(page, items) : push_blocks(page, items);
}

void check_limits(const Page& page) {
  IgnoreEvents nothing;
  read_events(page, nothing);
}

void push_scripts(const Page& page, plugin::Items& items) {
  const auto is_script = [](Tag tag, const StartTag&) {
    return tag == "script"_tag || tag == "style"_tag;
  };
  for (const Found& script : collect(page, is_script)) {
    items.push({rules_of(script.tag).name, script.content});
  }
}

}  // namespace verbatim::markup
