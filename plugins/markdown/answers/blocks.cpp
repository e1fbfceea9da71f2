// The selectors `block` and `image`, for what is written as Markdown and as raw HTML.
#include "markdown/answers/readers.hpp"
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

class BlockReader final : public ItemReader {
 public:
  BlockReader(std::string_view source, plugin::Items items)
      : source_(source), items_(std::move(items)), list_(source, items_) {}

  void open(Element element, Span tag, std::string_view html) override {
    is_raw_.push_back(length(tag) != 0);
    if (is_raw_.back()) list_.open(element.tag, element.effect, start_tag(html, tag));
  }

  void close(Element element, Span tag) override {
    if (is_raw_.back()) list_.close(element.tag, element.effect, tag.end);
    is_raw_.pop_back();
  }

  void node(const Node& node) override {
    const std::optional<Type> type = type_of(node.kind);
    // An image takes the description that follows, and a list and an item give the labels.
    if (!type || (*type > Type::item && *type != Type::image && !list_.wants(*type))) return;
    markup::BlockList::Entry& entry = list_.add(*type, node.span);
    if (node.kind == Kind::heading) entry.number = node.traits.level;
    if (node.kind == Kind::cell) entry.flag = node.traits.is_header;
    if (node.kind == Kind::list) start_list(node, entry);
    if (node.kind == Kind::code_block) list_.add_string(entry, language_of(source_, node));
    if (node.target != nullptr) {
      const bool fits = list_.has_room_for(node.target->destination.size());
      list_.add_string(entry, fits ? node.target->href() : "");
    }
    if (node.kind == Kind::image) list_.add_string(entry, "");
    if (node.kind == Kind::item) add_item(node, entry);
  }

  void description(std::string_view text) override { list_.last_string() += text; }

  void finish() override { list_.push(items_); }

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
    if (entry.number) list_.add(Type::label, marker_of(source_, node));
    if (node.traits.is_task) list_.add(Type::label, task_box_of(source_, node));
  }

  std::string_view source_;
  plugin::Items items_;
  markup::BlockList list_;
  std::vector<bool> is_raw_;
  std::vector<OpenList> lists_;
};

}  // namespace

std::unique_ptr<ItemReader> block_reader(std::string_view source, plugin::Items items) {
  return std::make_unique<BlockReader>(source, std::move(items));
}

}  // namespace verbatim::markdown
