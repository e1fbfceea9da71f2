// The items of a page that stand for some of its elements.
#include <utility>
#include <vector>

#include "markup/block_list.hpp"
#include "markup/page_pass.hpp"

namespace verbatim::markup {
namespace {

struct Found {
  Tag tag;
  Span span;
  Span content;
  bool is_hidden;
};

// Collects the elements that pass a test, in source order.
template <bool (*IsWanted)(Tag, const StartTag&)>
class Collector : public IgnoreEvents {
 public:
  explicit Collector(std::string_view html) : html_(html) {}

  void open(const OpenElement& element, const Token& tag) {
    if (IsWanted(element.tag, StartTag{html_, tag.span})) {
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

 protected:
  std::string_view html_;

 private:
  std::vector<std::size_t> open_;
  std::size_t hidden_ = 0;
};

bool is_heading(Tag tag, const StartTag& start) { return heading_level(tag, start) != 0; }
bool is_link(Tag tag, const StartTag& /*start*/) { return tag == "a"_tag || tag == "area"_tag; }
bool is_script(Tag tag, const StartTag& /*start*/) {
  return tag == "script"_tag || tag == "style"_tag;
}

class HeadingEvents : public Collector<is_heading> {
 public:
  HeadingEvents(std::string_view html, plugin::Items items)
      : Collector(html), items_(std::move(items)) {}

  void finish() {
    for (const Found& heading : found) {
      if (heading.is_hidden) continue;
      const StartTag start{html_, {heading.span.start, heading.content.start}};
      items_.push({"heading", heading.span}, {{"level", heading_level(heading.tag, start)}});
    }
  }

 private:
  plugin::Items items_;
};

class LinkEvents : public Collector<is_link> {
 public:
  LinkEvents(std::string_view html, plugin::Items items)
      : Collector(html), items_(std::move(items)) {}

  static bool hears_of(Tag tag) {
    return is_link(tag, {}) || rules_of(tag).effect == TextEffect::hidden;
  }

  void finish() {
    std::string decoded;
    for (const Found& link : found) {
      const auto href = find_attribute(html_, link.span.start, "href");
      if (link.is_hidden || !href) continue;
      items_.push({"link", link.span},
                  {{"href", decoded_value(html_, *href, decoded)}, {"hrefSpan", href->value}});
    }
  }

 private:
  plugin::Items items_;
};

// For `block` or `image`.
class BlockEvents : public IgnoreEvents {
 public:
  BlockEvents(std::string_view html, plugin::Items items)
      : html_(html), items_(std::move(items)), blocks_(html, items_) {}

  void open(const OpenElement& element, const Token& tag) {
    blocks_.open(element.tag, element.effect, {html_, tag.span});
  }
  void close(const OpenElement& element, Span tag) {
    blocks_.close(element.tag, element.effect, tag.end);
  }
  void finish() { blocks_.push(items_); }

 private:
  std::string_view html_;
  plugin::Items items_;
  BlockList blocks_;
};

}  // namespace

PagePass::PagePass(const Page& page, plugin::Runs& runs) : page_(page), runs_(runs) {
  if (const auto items = runs.items_for("heading")) add<HeadingEvents>(page.html, *items);
  if (const auto items = runs.items_for("link")) add<LinkEvents>(page.html, *items);
  if (const auto items = runs.items_for("image")) add<BlockEvents>(page.html, *items);
  if (const auto items = runs.items_for("block")) add<BlockEvents>(page.html, *items);
}

void push_scripts(const Page& page, plugin::Items& items) {
  Collector<is_script> scripts(page.html);
  read_events(page, scripts);
  for (const Found& script : scripts.found) items.push({rules_of(script.tag).name, script.content});
}

}  // namespace verbatim::markup
