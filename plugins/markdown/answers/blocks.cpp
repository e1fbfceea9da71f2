// The selectors `block` and `image`, for what is written as Markdown and as raw HTML.
#include "markdown/answers/answers.hpp"
#include "markdown/rendering.hpp"
#include "markup/block_list.hpp"

namespace verbatim::markdown {
namespace {

using Type = plugin::Block;

std::optional<Type> type_of(Kind kind) {
  switch (kind) {
    // clang-format off
    case Kind::quote: return Type::quote;
    case Kind::list: return Type::list;
    case Kind::item: return Type::item;
    case Kind::footnote_definition:
    case Kind::box: return Type::note;
    case Kind::table: return Type::table;
    case Kind::row: return Type::row;
    case Kind::paragraph: return Type::paragraph;
    case Kind::heading: return Type::heading;
    case Kind::cell: return Type::cell;
    case Kind::code_block: return Type::code;
    case Kind::rule: return Type::rule;
    case Kind::emphasis: return Type::emphasis;
    case Kind::strong: return Type::strong;
    case Kind::link: return Type::link;
    case Kind::image: return Type::image;
    case Kind::code: return Type::inline_code;
    default: return std::nullopt;
      // clang-format on
  }
}

class BlockReader final : public Reader {
 public:
  BlockReader(const Blocks& blocks, const plugin::Items& request)
      : list(blocks.source, request), source_(blocks.source) {}

  void open(Element element, Span tag, std::string_view html) override {
    is_raw_.push_back(length(tag) != 0);
    if (is_raw_.back()) list.open(element.tag, element.effect, start_tag(html, tag));
  }

  void close(Element element, Span tag) override {
    if (is_raw_.back()) list.close(element.tag, element.effect, tag.end);
    is_raw_.pop_back();
  }

  void node(const Node& node) override {
    const std::optional<Type> type = type_of(node.kind);
    // An image takes the description that follows, and a list and an item give the labels.
    if (!type || (*type > Type::item && *type != Type::image && !list.wants(*type))) return;
    markup::BlockList::Entry& entry = list.add(*type, node.span);
    if (node.kind == Kind::heading) entry.number = node.traits.level;
    if (node.kind == Kind::cell) entry.flag = node.traits.is_header;
    if (node.kind == Kind::list) start_list(node, entry);
    if (node.kind == Kind::code_block) list.add_string(entry, language_of(source_, node));
    if (node.target != nullptr) {
      const bool fits = list.has_room_for(node.target->destination.size());
      list.add_string(entry, fits ? node.target->href() : "");
    }
    if (node.kind == Kind::image) list.add_string(entry, "");
    if (node.kind == Kind::item) add_item(node, entry);
  }

  void description(std::string_view text) override { list.last_string() += text; }

  markup::BlockList list;

 private:
  struct OpenList {
    std::uint64_t end;
    std::optional<std::int64_t> next;
  };

  void start_list(const Node& node, markup::BlockList::Entry& entry) {
    entry.flag = node.traits.is_ordered;
    lists_.push_back({node.span.end, std::nullopt});
    if (node.traits.is_ordered) lists_.back().next = start_of(source_, node);
  }

  void add_item(const Node& node, markup::BlockList::Entry& entry) {
    while (!lists_.empty() && lists_.back().end <= node.span.start) lists_.pop_back();
    if (!lists_.empty() && lists_.back().next) entry.number = (*lists_.back().next)++;
    if (node.traits.is_task) entry.flag = node.traits.is_checked;
    if (entry.number) list.add(Type::label, marker_of(source_, node));
    if (node.traits.is_task) list.add(Type::label, task_box_of(source_, node));
  }

  std::string_view source_;
  std::vector<bool> is_raw_;
  std::vector<OpenList> lists_;
};

}  // namespace

void push_blocks(const Document& document, plugin::Items& items) {
  BlockReader reader(document.blocks, items);
  render(document.blocks, document.limits, reader);
  reader.list.push(items);
}

}  // namespace verbatim::markdown
