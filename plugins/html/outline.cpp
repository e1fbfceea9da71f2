#include "html/outline.hpp"

#include <vector>

namespace verbatim::html {
namespace {

using namespace markup;

struct Found {
  Tag tag;
  Span span;
  Span content;
  bool is_hidden;
};

// Collects some of a page's elements, in source order.
class Collector : public IgnoreEvents {
 public:
  using Test = bool (*)(Tag);

  static std::vector<Found> collect(const Page& page, Test wanted) {
    Collector collector(wanted);
    read_events(page, collector);
    return std::move(collector.found_);
  }

  void open(const OpenElement& element, const Token& tag) {
    if (wanted_(element.tag)) {
      open_.push_back(found_.size());
      found_.push_back({element.tag, tag.span, {tag.span.end, tag.span.end}, hidden_ != 0});
    }
    if (element.effect == TextEffect::hidden) ++hidden_;
  }

  void close(const OpenElement& element, Span tag) {
    if (element.effect == TextEffect::hidden) --hidden_;
    if (!wanted_(element.tag)) return;
    Found& found = found_[open_.back()];
    found.content.end = tag.start;
    found.span.end = tag.end;
    open_.pop_back();
  }

 private:
  explicit Collector(Test wanted) : wanted_(wanted) {}

  Test wanted_;
  std::vector<Found> found_;
  std::vector<std::size_t> open_;
  std::size_t hidden_ = 0;
};

bool is_heading(Tag tag) { return heading_level(tag) != 0; }
bool is_link(Tag tag) { return tag == "a"_tag || tag == "area"_tag; }
bool is_script(Tag tag) { return tag == "script"_tag || tag == "style"_tag; }

}  // namespace

void push_headings(const Page& page, plugin::Items& items) {
  for (const Found& heading : Collector::collect(page, is_heading)) {
    if (heading.is_hidden) continue;
    items.push({"heading", heading.span}, {{"level", heading_level(heading.tag)}});
  }
}

void push_links(const Page& page, plugin::Items& items) {
  for (const Found& link : Collector::collect(page, is_link)) {
    const auto href = find_attribute(page.html, link.span.start, "href");
    if (link.is_hidden || !href) continue;
    items.push({"link", link.span},
               {{"href", decoded_value(page.html, *href)}, {"hrefSpan", href->value}});
  }
}

void push_scripts(const Page& page, plugin::Items& items) {
  for (const Found& script : Collector::collect(page, is_script)) {
    items.push({rules_of(script.tag).name, script.content});
  }
}

}  // namespace verbatim::html
