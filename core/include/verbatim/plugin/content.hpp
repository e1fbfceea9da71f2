// Text and structure from one walk, for a format whose reading order is not that of its bytes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>
#include <verbatim/plugin/items.hpp>
#include <verbatim/plugin/runs.hpp>

namespace verbatim::plugin {

// The types of plugin.h, which also lists their fields.
enum class Block {
  paragraph,
  quote,
  rule,
  figure,
  caption,
  term,
  definition,
  heading,
  list,
  item,
  code,
  table,
  row,
  cell,
  note,
  emphasis,
  strong,
  inline_code,
  link,
  image,
  label,
  note_ref,
};

constexpr std::string_view name_of(Block block) {
  constexpr auto names = std::to_array<std::string_view>(
      {"paragraph", "quote",       "rule", "figure", "caption", "term",    "definition", "heading",
       "list",      "item",        "code", "table",  "row",     "cell",    "note",       "emphasis",
       "strong",    "inline-code", "link", "image",  "label",   "note-ref"});
  return names[static_cast<std::size_t>(block)];
}

// Takes runs and the blocks around them. From one walk over a document it answers any of `text`,
// `block`, `heading`, `link`, `image`, `main` and `page`, so those cannot disagree. The walk must
// be the same every time. A block makes the breaks that its type calls for.
class Content : public Runs {
 public:
  using Fields = std::initializer_list<Field>;

  // Answers `text`.
  explicit Content(const verbatim_sink& sink) : Runs(sink) { start_main(); }
  // Answers the selector of `items`.
  Content(const verbatim_sink& sink, Items& items) : Runs(sink), items_(&items) {
    is_muted_ = true;
    start_main();
  }

  // `span` is the block's markup, if it has any. A cell is placed by its `gridColumn`, if it has
  // one, and else after the `colSpan` of the cell before.
  void open(Block block, std::optional<Span> span = {}, Fields fields = {}) {
    if (block == Block::cell) start_cell(fields);
    mark_edge(block, true);
    const std::uint64_t start = anchor();
    if (span) span = entered_.span(*span);
    open_.push_back({block, hold_block(block, span, start, fields)});
  }

  // Ends the block that was opened last. `end` is where its markup ends, if `open` could not tell.
  void close(std::optional<std::uint64_t> end = {}) {
    const Open closed = open_.back();
    open_.pop_back();
    const std::uint64_t end_anchor = anchor();
    mark_edge(closed.block, false);
    if (!closed.held) return;
    Held& item = held_[*closed.held];
    item.anchors.end = end_anchor;
    if (end && item.has_span) item.span.end = entered_.at(*end);
    have_held_ended_ = *closed.held == 0;
  }

  // Starts the next page, outside any block. `fields` are those of its item but for `page`.
  void page(std::uint64_t start, Fields fields = {}) {
    end_page();
    Runs::page(start);
    const std::uint64_t first = anchor();
    if (++pages_; !answers("page") || items_->argument() != std::to_string(pages_)) return;
    hold({.anchors = {first, first}}, {{"page", pages_}}, fields);
  }

  // Says whether what follows is main content, as all is at first.
  void set_main(bool is_main) {
    if (is_main == main_start_.has_value()) return;
    if (is_main) return start_main();
    const Anchors region{*std::exchange(main_start_, std::nullopt), anchor()};
    if (answers("main")) items_->push({.kind = "main", .is_container = true, .anchors = region});
  }

  // Closes what is still open, and hands over the rest.
  void finish() {
    while (!open_.empty()) close();
    end_page();
    push_held();
    set_main(false);
    flush();
  }

 private:
  struct Open {
    Block block;
    std::optional<std::size_t> held;
    // In a row: how many cells the text has so far, and the first column that is free.
    std::int64_t cells = 0;
    std::int64_t free_column = 0;
  };

  // An item waits until it and all before it have ended, and then for the next item or the finish.
  // By then the adapter may have freed what it was read from. A table may have millions of them.
  struct Held {
    Anchors anchors;
    Span span = {};
    std::uint32_t depth = 0;
    std::uint16_t field_count = 0;
    std::uint8_t block = 0;
    bool has_span = false;
  };

  static std::int64_t integer_in(Fields fields, std::string_view name, std::int64_t otherwise) {
    for (const Field& field : fields) {
      if (detail::from_abi(field.name) == name) return field.value.integer;
    }
    return otherwise;
  }

  [[nodiscard]] bool answers(std::string_view selector) const {
    return items_ != nullptr && items_->selector() == selector;
  }

  void start_main() { main_start_ = anchor(); }

  void end_page() {
    const std::uint64_t end = anchor();
    if (!answers("page") || held_.empty()) return;
    held_.front().anchors.end = end;
    push_held();
  }

  // Later cells keep their columns, but a gap is bounded, so that the text stays linear.
  void start_cell(Fields fields) {
    constexpr std::int64_t widest_gap = 64;
    if (open_.empty() || open_.back().block != Block::row) return;
    Open& row = open_.back();
    const std::int64_t column = std::max(integer_in(fields, "gridColumn", 0), row.free_column);
    const std::int64_t tabs = column - std::max<std::int64_t>(row.cells - 1, 0);
    for (std::int64_t left = std::min(tabs, widest_gap); left > 0; --left) mark(Mark::cell);
    row.cells = column + 1;
    row.free_column =
        column + std::clamp<std::int64_t>(integer_in(fields, "colSpan", 1), 1, INT32_MAX);
  }

  void mark_edge(Block block, bool is_start) {
    const auto is_in = [&](Block outer) { return !open_.empty() && open_.back().block == outer; };
    if (block >= Block::emphasis || block == Block::cell) return;
    if (block == Block::table) return mark(Mark::table_edge);
    if (block == Block::row) return mark(is_start ? Mark::row : Mark::line);
    if (block == Block::code) {
      return mark(is_start ? Mark::preformatted_start : Mark::preformatted_end);
    }
    const bool is_line = block == Block::item || block == Block::term ||
                         block == Block::definition || is_in(Block::cell) ||
                         (block == Block::list && is_in(Block::item));
    mark(is_line ? Mark::line : Mark::paragraph);
  }

  std::optional<std::size_t> hold_block(Block block, std::optional<Span> span, std::uint64_t start,
                                        Fields fields) {
    if (items_ == nullptr) return std::nullopt;
    const Held item{.anchors = {start, start},
                    .span = span.value_or(Span{}),
                    .depth = static_cast<std::uint32_t>(open_.size()),
                    .block = static_cast<std::uint8_t>(block),
                    .has_span = span.has_value()};
    if (answers("block")) return hold(item, fields, {});
    if (!answers(name_of(block))) return std::nullopt;
    const bool lacks_span = std::none_of(fields.begin(), fields.end(), [](const Field& field) {
      return detail::from_abi(field.name) == "hrefSpan";
    });
    if (block == Block::link && lacks_span) return hold(item, fields, {{"hrefSpan", nullptr}});
    return hold(item, fields, {});
  }

  std::size_t hold(const Held& item, Fields first, Fields then) {
    if (std::exchange(have_held_ended_, false)) push_held();
    held_.emplace_back(item).field_count = static_cast<std::uint16_t>(first.size() + then.size());
    for (const Fields fields : {first, then}) {
      for (Field field : fields) {
        field.name = kept(field.name);
        if (field.type == VERBATIM_FIELD_STRING) field.value.string = kept(field.value.string);
        if (field.type == VERBATIM_FIELD_SPAN) field.value.span = entered_.span(field.value.span);
        fields_.push_back(field);
      }
    }
    return held_.size() - 1;
  }

  verbatim_string kept(verbatim_string text) {
    return detail::to_abi(*strings_.emplace(detail::from_abi(text)).first);
  }

  void push_held() {
    const bool is_block = answers("block");
    std::vector<Field> own;
    for (; !held_.empty(); held_.pop_front()) {
      const Held& item = held_.front();
      own.clear();
      if (is_block)
        own = {{"type", name_of(static_cast<Block>(item.block))}, {"depth", item.depth}};
      for (int left = item.field_count; left > 0; --left, fields_.pop_front()) {
        own.push_back(fields_.front());
      }
      items_->push({items_->selector(), item.has_span ? std::optional(item.span) : std::nullopt,
                    is_block, item.anchors},
                   own);
    }
  }

  Items* items_ = nullptr;
  std::vector<Open> open_;
  std::deque<Held> held_;
  std::deque<Field> fields_;  // Theirs, in the same order.
  std::unordered_set<std::string> strings_;
  bool have_held_ended_ = false;
  std::optional<std::uint64_t> main_start_;
  std::uint64_t pages_ = 0;
};

}  // namespace verbatim::plugin
