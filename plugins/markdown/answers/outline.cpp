// Headings and links, whether they are written as Markdown or as raw HTML.
#include <optional>
#include <string>
#include <vector>

#include "markdown/answers/readers.hpp"
#include "markup/block_list.hpp"

namespace verbatim::markdown {
namespace {

using markup::operator""_tag;  // NOLINT(misc-unused-using-decls): it is used.

struct Landmark {
  Span span;
  int level = 0;
  // Decoded only when it is pushed, since many references can share one long destination.
  Target target = {};
  std::optional<std::string> raw_href = {};
};

// Collects headings or links in source order. An element's end is known only when it closes.
class Outline final : public ItemReader {
 public:
  Outline(std::string_view source, plugin::Items items)
      : source_(source),
        items_(std::move(items)),
        kind_(items_.selector() == "link" ? Kind::link : Kind::heading) {}

  void node(const Node& node) override {
    if (node.kind != kind_) return;
    Landmark& landmark = landmarks_.emplace_back(Landmark{node.span, node.traits.level});
    if (node.target == nullptr) return;
    landmark.target = *node.target;
    landmark.target.destination = slice(source_, landmark.target.span);
    landmark.target.title.reset();
  }

  void open(Element element, Span tag, std::string_view html) override {
    ++depth_;
    if (html.empty()) return;
    Landmark landmark{tag, markup::heading_level(element.tag, {html, tag})};
    if (kind_ == Kind::link) {
      if (element.tag != "a"_tag && element.tag != "area"_tag) return;
      const auto href = markup::find_attribute(html, tag.start, "href");
      if (!href) return;
      landmark.target.span = href->value;
      landmark.raw_href = markup::decoded_value(html, *href);
    } else if (landmark.level == 0) {
      return;
    }
    open_.push_back({landmarks_.size(), depth_});
    landmarks_.push_back(std::move(landmark));
  }

  void close(Element /*element*/, Span tag) override {
    if (!open_.empty() && open_.back().depth == depth_) {
      landmarks_[open_.back().landmark].span.end = tag.end;
      open_.pop_back();
    }
    --depth_;
  }

  void finish() override {
    if (kind_ == Kind::link) return push_links();
    push_headings();
  }

 private:
  struct Open {
    std::size_t landmark;
    std::size_t depth;
  };

  void push_headings() {
    for (const Landmark& heading : landmarks_) {
      items_.push({"heading", heading.span}, {{"level", heading.level}});
    }
  }

  void push_links() {
    const bool wants_href = items_.wants("href");
    for (const Landmark& link : landmarks_) {
      std::string href;
      if (wants_href) href = link.raw_href ? *link.raw_href : link.target.href();
      items_.push({"link", link.span}, {{"href", href}, {"hrefSpan", link.target.span}});
    }
  }

  std::string_view source_;
  plugin::Items items_;
  Kind kind_;
  std::vector<Landmark> landmarks_;
  std::vector<Open> open_;
  std::size_t depth_ = 0;
};

}  // namespace

std::unique_ptr<ItemReader> outline_reader(std::string_view source, plugin::Items items) {
  return std::make_unique<Outline>(source, std::move(items));
}

}  // namespace verbatim::markdown
