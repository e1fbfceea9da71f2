// What must be known of a whole table before its first cell is written: where its cells stand, and
// whether it only frames or lays out the page.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>
#include <verbatim/plugin/output.hpp>

namespace verbatim::office {

// What a reader of markup finds in a cell.
class CellContent {
 public:
  // A passage has several paragraphs. A value is anything less.
  enum class Kind : std::uint8_t { empty, value, passage, table };

  void start_paragraph() { is_paragraph_counted_ = false; }
  void add_text(std::string_view text);
  // A picture, an equation or whatever else is not plain text.
  void add_object() { has_object_ = true; }
  void add_table() { has_table_ = true; }

  [[nodiscard]] Kind kind() const;

 private:
  std::size_t paragraphs_ = 0;  // That have text.
  bool is_paragraph_counted_ = false;
  bool has_object_ = false;
  bool has_table_ = false;
};

struct TableCell {
  plugin::Span span;
  std::int64_t row = 0;
  std::int64_t column = 0;
  std::int64_t column_span = 1;
  std::int64_t row_span = 1;
  bool is_header = false;
};

class TablePlan {
 public:
  // In the order of their markup.
  void add(const TableCell& cell, const CellContent& content);
  // For merging.
  std::vector<TableCell>& cells() { return cells_; }
  // Decides `is_layout`, which is false until then. A table whose author has marked a row as the
  // header is one of data.
  void judge(bool has_stated_header);

  [[nodiscard]] bool is_layout() const { return is_layout_; }
  // The cell whose markup starts there, or null.
  [[nodiscard]] const TableCell* find(std::uint64_t start) const;
  [[nodiscard]] std::size_t index_of(const TableCell& cell) const { return &cell - cells_.data(); }

 private:
  // How many cells a row has, in all and of each kind.
  struct RowTally {
    std::size_t cells = 0;
    std::size_t values = 0;
    std::size_t passages = 0;
    std::size_t tables = 0;
  };

  [[nodiscard]] bool lays_out() const;

  std::vector<TableCell> cells_;
  std::vector<RowTally> rows_;
  bool is_layout_ = false;
};

}  // namespace verbatim::office
