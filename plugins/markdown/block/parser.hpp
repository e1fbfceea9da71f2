// The block pass. Each line first continues the open containers, then starts new ones, and what is
// left of it goes to a leaf. parser.cpp has that loop, and the files beside it the constructs.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "markdown/block/blocks.hpp"
#include "markdown/block/content.hpp"
#include "markdown/block/line.hpp"
#include "markdown/syntax/extensions.hpp"
#include "markdown/syntax/html.hpp"
#include "markdown/syntax/markers.hpp"
#include "markup/budget.hpp"

namespace verbatim::markdown {

class BlockParser {
 public:
  // Is shown a block with all its own content. The end of a container is not known yet.
  using Watcher = std::function<void(const Block&, std::span<const Segment>)>;

  // Past `most_kept` blocks it goes on counting, and keeps only those that are open; `watcher` sees
  // each of the later ones. It also keeps no more than that many definitions.
  BlockParser(std::string_view source, Dialect dialect, const plugin::Limits& limits,
              std::size_t most_kept, Watcher watcher = {});

  // Call it once.
  Blocks parse();
  [[nodiscard]] bool has_kept_blocks() const { return !is_only_counting_; }
  [[nodiscard]] bool has_kept_definitions() const { return definitions_ <= most_kept_; }

 private:
  static constexpr std::size_t code_indent = 4;

  // An open quote, list, item, box or footnote definition.
  struct Container {
    std::size_t block;
    std::size_t indent;  // What a line needs to continue an item or a footnote definition.
    Kind kind;
    char mark;  // Of a list, or of a box with colons.
    bool has_child = false;
  };

  // The open leaf. It is the last block, unless it is a table.
  enum class Leaf : std::uint8_t { none, paragraph, fenced_code, indented_code, html, table };

  // parser.cpp
  void read_line();
  void read_blank_line();
  void read_text_line();
  void close_unmatched();
  void prepare_for(Kind kind);
  Block& add(Kind kind, Span span, Traits traits = {}, std::size_t below_container = 0);
  void show_last_block() const;
  void append(Span span, std::uint8_t padding = 0);
  void drop_content_before(std::size_t offset);
  void drop_content_from(std::size_t offset);
  void extend_container(std::size_t end);
  [[nodiscard]] bool is_all_matched() const { return matched_ == containers_.size(); }
  [[nodiscard]] bool is_in_paragraph() const {
    return leaf_ == Leaf::paragraph && is_all_matched();
  }

  // containers.cpp
  void match_containers();
  void match_blank_rest();
  bool continues(const Container& container);
  bool start_container();
  bool start_quote();
  bool start_item();
  bool start_footnote_definition();
  void open_container(Kind kind, Span marker, std::size_t indent = 0, char mark = '\0');
  void close_container();

  // leaves.cpp
  bool continue_literal();
  void continue_fenced_code();
  void continue_html();
  bool start_leaf();
  bool start_atx_heading();
  bool start_fenced_code();
  void start_indented_code();
  bool start_html();
  void take_lines_before(markup::BytePair closer);
  bool start_rule();
  void open_leaf(Leaf leaf, Kind kind, Span span, Traits traits = {});
  void close_leaf();

  // paragraphs.cpp
  void add_paragraph_line();
  bool underline_paragraph();
  void close_paragraph();
  bool finish_content();
  void take_definitions();
  void take_task_marker();

  // extensions.cpp
  bool read_extended_line();
  bool start_math();
  bool start_box();
  bool end_box();
  bool start_module_code();
  bool start_component();
  void add_directive(std::size_t end);

  // tables.cpp
  bool start_table();
  void add_row(Span row, bool is_header);

  std::string_view source_;
  markup::Budget budget_;
  Blocks blocks_;
  std::size_t most_kept_;
  Watcher watcher_;
  bool is_only_counting_ = false;
  std::size_t definitions_ = 0;

  std::size_t code_indent_;  // MDX has no indented code.
  Line line_;
  std::size_t math_end_ = 0;
  ComponentScanner components_;
  std::size_t no_rule_before_ = 0;

  std::vector<Container> containers_;
  std::vector<std::size_t> quotes_;  // Indexes of `containers_`.
  std::size_t matched_ = 0;          // How many containers this line continues or starts.
  // After a blank line, how many containers it was not blank in: up to its last quote marker.
  std::optional<std::size_t> blank_below_;

  Leaf leaf_ = Leaf::none;
  std::size_t leaf_block_ = 0;
  std::size_t last_paragraph_line_ = 0;  // Where it starts.
  Fence fence_{};
  std::size_t fence_indent_ = 0;
  HtmlBlock html_{};
  std::vector<Alignment> columns_;
  Content content_;
};

}  // namespace verbatim::markdown
