// Text and structure from one walk, for a format whose reading order is not that of its bytes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include <verbatim/plugin/blocks.hpp>
#include <verbatim/plugin/runs.hpp>

namespace verbatim::plugin {

// Takes runs and the blocks around them. From one walk over a document it answers any of `text`,
// `block`, `heading`, `link`, `image`, `main` and `page`, so those cannot disagree. The walk must
// be the same every time. A block makes the breaks that its type calls for.
class Content : public Runs {
 public:
  using Fields = std::initializer_list<Field>;

  Content(const verbatim_request& request, const verbatim_sink& sink) : Runs(request, sink) {
    start_main();
  }

  // `span` is the block's markup, if it has any. A cell is placed by its `gridColumn`, if it has
  // one, and else after the `colSpan` of the cell before.
  void open(Block block, const std::optional<Span>& span = {}, Fields fields = {}) {
    if (block == Block::cell) start_cell(fields);
    mark_edge(block, true);
    start_block(block, span, fields);
  }

  // Ends the block that was opened last. `end` is where its markup ends, if `open` could not tell.
  void close(std::optional<std::uint64_t> end = {}) { mark_edge(end_block(end), false); }

  // Ends the table that was opened last, and opens another on the next line of the same grid.
  void next_table(Fields fields = {}) { start_block(end_block({}), {}, fields); }

  // Starts the next page, outside any block. `fields` are those of its item but for `page`.
  void page(std::uint64_t start, Fields fields = {}) {
    end_page();
    Runs::page(start);
    const std::uint64_t first = anchor();
    ++pages_;
    if (!page_ || page_->request().argument() != std::to_string(pages_)) return;
    page_->start({.anchors = {first, first}}, entered_, {{"page", pages_}}, fields);
  }

  // As in Runs. Its blocks lie within those that are open.
  void embed(const PartSource& part, std::string_view name, std::string_view media_type = {}) {
    if (blocks_) hold_open_blocks(open_.size());
    Runs::embed(part, name, media_type);
  }

  // Says whether what follows is main content, as all is at first.
  void set_main(bool is_main) {
    if (is_main == main_start_.has_value()) return;
    if (is_main) return start_main();
    const Anchors region{*std::exchange(main_start_, std::nullopt), anchor()};
    if (main_) main_->push({.kind = "main", .is_container = true, .anchors = region});
  }

  // Closes what is still open, and hands over the rest.
  void finish() {
    while (!open_.empty()) close();
    end_page();
    for (std::optional<HeldItems>* items : {&blocks_, &headings_, &links_, &images_}) {
      if (*items) (*items)->push();
    }
    set_main(false);
    flush();
  }

 private:
  using HeldItems = detail::HeldItems;

  struct Open {
    Block block;
    std::uint64_t start;  // Its anchor.
    // The numbers of its items, in the answers that it is in.
    std::size_t among_blocks = 0;
    std::size_t among_its_type = 0;
    // In a row: how many cells the text has so far, and the first column that is free.
    std::int64_t cells = 0;
    std::int64_t free_column = 0;
  };

  static std::int64_t integer_in(Fields fields, std::string_view name, std::int64_t otherwise) {
    for (const Field& field : fields) {
      if (detail::from_abi(field.name) == name) return field.value.integer;
    }
    return otherwise;
  }

  // The answer to the selector that has the name of a type, if that is asked for.
  HeldItems* items_of_type(Block block) {
    if (block == Block::heading && headings_) return &*headings_;
    if (block == Block::link && links_) return &*links_;
    if (block == Block::image && images_) return &*images_;
    return nullptr;
  }

  void start_block(Block block, const std::optional<Span>& span, Fields fields) {
    Open& opened = open_.emplace_back();
    opened.block = block;
    opened.start = anchor();
    if (blocks_ || items_of_type(block) != nullptr) hold_last(span, fields);
  }

  Block end_block(std::optional<std::uint64_t> end) {
    const Open closed = open_.back();
    open_.pop_back();
    const std::uint64_t end_anchor = anchor();
    if (end) end = entered_.at(*end);
    if (held_depth_ > open_.size()) {
      held_depth_ = open_.size();
      blocks_->end(closed.among_blocks, end_anchor, end);
    }
    if (HeldItems* items = items_of_type(closed.block)) {
      items->end(closed.among_its_type, end_anchor, end);
    }
    return closed.block;
  }

  void start_main() { main_start_ = anchor(); }

  void end_page() {
    const std::uint64_t end = anchor();
    if (!page_ || page_->is_empty()) return;
    page_->end(0, end);
    page_->push();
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

  // A block of a type that is not asked for is given only if it holds one that is, so that every
  // depth stays true. It then needs neither its span nor its fields.
  void hold_open_blocks(std::size_t count) {
    for (; held_depth_ < count; ++held_depth_) {
      Open& outer = open_[held_depth_];
      outer.among_blocks = blocks_->start(item_of(outer, held_depth_, {}), entered_, {});
    }
  }

  [[nodiscard]] HeldItems::Held item_of(const Open& block, std::size_t depth,
                                        const std::optional<Span>& span) const {
    return {.anchors = {block.start, block.start},
            .span = span ? entered_.span(*span) : Span{},
            .depth = static_cast<std::uint32_t>(depth),
            .block = static_cast<std::uint8_t>(block.block),
            .has_span = span.has_value()};
  }

  void hold_last(const std::optional<Span>& span, Fields fields) {
    Open& opened = open_.back();
    const std::size_t depth = open_.size() - 1;
    const HeldItems::Held item = item_of(opened, depth, span);
    if (blocks_ && wanted_.has(opened.block)) {
      hold_open_blocks(depth);
      opened.among_blocks = blocks_->start(item, entered_, fields);
      ++held_depth_;
    }
    HeldItems* items = items_of_type(opened.block);
    if (items == nullptr) return;
    const auto is_href_span = [](const Field& field) {
      return detail::from_abi(field.name) == "hrefSpan";
    };
    if (opened.block == Block::link && std::none_of(fields.begin(), fields.end(), is_href_span)) {
      opened.among_its_type = items->start(item, entered_, fields, {{"hrefSpan", nullptr}});
    } else {
      opened.among_its_type = items->start(item, entered_, fields);
    }
  }

  // The answers that are asked for.
  std::optional<HeldItems> blocks_{items_for("block")};
  std::optional<HeldItems> headings_{items_for("heading")};
  std::optional<HeldItems> links_{items_for("link")};
  std::optional<HeldItems> images_{items_for("image")};
  std::optional<HeldItems> page_{items_for("page")};
  std::optional<Items> main_ = items_for("main");
  WantedBlocks wanted_{blocks_ ? blocks_->request().argument() : std::nullopt};

  std::vector<Open> open_;
  std::size_t held_depth_ = 0;  // So many of those, from the outermost, are in `blocks_`.
  std::optional<std::uint64_t> main_start_;
  std::uint64_t pages_ = 0;
};

}  // namespace verbatim::plugin
