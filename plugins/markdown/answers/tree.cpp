// The selectors that show Markdown's own nodes: md-tree and md-code.
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "markdown/answers/answers.hpp"
#include "markdown/syntax/escapes.hpp"
#include "markdown/walk.hpp"
#include "markup/ascii.hpp"

namespace verbatim::markdown {
namespace {

using plugin::Field;

// Indexed by Kind.
constexpr auto kind_names = std::to_array<std::string_view>({"quote",
                                                             "list",
                                                             "item",
                                                             "footnote-definition",
                                                             "box",
                                                             "table",
                                                             "row",
                                                             "paragraph",
                                                             "heading",
                                                             "cell",
                                                             "code-block",
                                                             "html-block",
                                                             "rule",
                                                             "definition",
                                                             "front-matter",
                                                             "directive",
                                                             "emphasis",
                                                             "strong",
                                                             "strikethrough",
                                                             "link",
                                                             "image",
                                                             "code",
                                                             "html",
                                                             "break",
                                                             "footnote-reference"});
static_assert(kind_names.size() == static_cast<std::size_t>(Kind::escape));

constexpr auto alignment_names = std::to_array<std::string_view>({"", "left", "center", "right"});

Field text_or_null(std::string_view name, std::string_view text) {
  return text.empty() ? Field(name, nullptr) : Field(name, text);
}

bool is_literal(Kind kind) {
  return kind == Kind::code || kind == Kind::code_block || is_raw_html(kind);
}

// Pushes each node once the next event has shown whether it has children.
class TreePusher final : public Visitor {
 public:
  TreePusher(std::string_view source, plugin::Items& items) : source_(source), items_(items) {}

  void enter(const Node& node) override {
    push_pending(true);
    pend(kind_names[static_cast<std::size_t>(node.kind)], node.span);
    add_fields(node);
    is_in_literal_ = is_literal(node.kind);
    ++depth_;
  }

  void leave(Kind /*kind*/, Span /*span*/) override {
    push_pending(false);
    is_in_literal_ = false;
    --depth_;
  }

  void text(Span span) override {
    if (is_in_literal_) return;
    if (is_text_pending() && pending_->span->end == span.start) {
      pending_->span->end = span.end;
      return;
    }
    push_pending(true);
    pend(text_kind, span);
  }

  void replacement(Span span, std::string_view /*text*/) override { text(span); }

 private:
  static constexpr std::string_view text_kind = "text";

  [[nodiscard]] bool is_text_pending() const { return pending_ && pending_->kind == text_kind; }

  void pend(std::string_view kind, Span span) {
    pending_ = {kind, span};
    fields_.assign({{"depth", depth_}});
  }

  void push_pending(bool is_before_child) {
    if (!pending_) return;
    pending_->is_container = is_before_child && !is_text_pending();
    items_.push(*pending_, fields_);
    pending_.reset();
  }

  void add_fields(const Node& node) {
    const Traits traits = node.traits;
    if (!node.label.empty()) fields_.emplace_back("label", label_ = node.label);
    if (node.target != nullptr) add_target(*node.target);
    switch (node.kind) {
      case Kind::heading:
        fields_.emplace_back("level", traits.level);
        break;
      case Kind::list:
        fields_.emplace_back("ordered", traits.is_ordered);
        if (traits.is_ordered) fields_.emplace_back("start", start_of(source_, node));
        fields_.emplace_back("tight", !traits.is_loose);
        break;
      case Kind::item:
        if (traits.is_task) fields_.emplace_back("checked", traits.is_checked);
        break;
      case Kind::row:
        fields_.emplace_back("header", traits.is_header);
        break;
      case Kind::cell:
        fields_.push_back(
            text_or_null("align", alignment_names[static_cast<std::size_t>(traits.alignment)]));
        break;
      case Kind::code_block:
        language_ = language_of(source_, node);
        fields_.push_back(text_or_null("language", language_));
        break;
      default:
        break;
    }
  }

  void add_target(const Target& target) {
    if (items_.wants("href")) fields_.emplace_back("href", href_ = target.href());
    fields_.emplace_back("hrefSpan", target.span);
    if (target.title && items_.wants("title")) {
      fields_.emplace_back("title", title_ = unescape(*target.title));
    }
  }

  std::string_view source_;
  plugin::Items& items_;
  std::size_t depth_ = 0;
  bool is_in_literal_ = false;

  std::optional<plugin::Item> pending_;
  std::vector<Field> fields_;
  // What those fields borrow.
  std::string label_;
  std::string href_;
  std::string title_;
  std::string language_;
};

}  // namespace

void push_tree(const Document& document, plugin::Items& items) {
  TreePusher pusher(document.blocks.source, items);
  walk(document.blocks, document.limits, pusher);
}

void push_code(const Document& document, plugin::Items& items) {
  const Blocks& blocks = document.blocks;
  const std::optional<std::string_view> wanted = items.argument();
  for (std::size_t index = 0; index < blocks.nodes.size(); ++index) {
    const Block& block = blocks.nodes[index];
    if (block.kind != Kind::code_block) continue;
    const Node node{block.kind, block.span, block.traits};
    const std::string info = info_of(blocks.source, node);
    const std::string language = language_of(blocks.source, node);
    if (wanted && !markup::equals_ignoring_case(language, *wanted)) continue;

    std::optional<Span> content;
    if (const auto segments = blocks.segments_of(index); !segments.empty()) {
      content = {segments.front().span.start, std::min(segments.back().span.end, block.span.end)};
      content->start = std::min(content->start, content->end);
    }
    items.push(
        {"code-block", block.span},
        {text_or_null("language", language), text_or_null("info", info), {"contentSpan", content}});
  }
}

}  // namespace verbatim::markdown
