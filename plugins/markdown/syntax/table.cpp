#include "markdown/syntax/table.hpp"

#include "markdown/syntax/characters.hpp"

namespace verbatim::markdown {

Cells::Cells(std::string_view text, Span row) {
  row = trim(text, row);
  text_ = text.substr(0, row.end);
  at_ = row.start + (peek(text_, row.start) == '|' ? 1 : 0);
}

std::optional<Span> Cells::next() {
  if (at_ >= text_.size()) return std::nullopt;
  std::size_t end = markup::find_any<'|', '\\'>(text_, at_);
  while (peek(text_, end) == '\\') {
    end = markup::find_any<'|', '\\'>(text_, end + (is_escape(text_, end) ? 2 : 1));
  }
  const Span cell = trim(text_, {at_, end});
  at_ = end + 1;
  return cell;
}

bool scan_delimiter_row(std::string_view line, std::vector<Alignment>& columns) {
  columns.clear();
  Cells cells(line, {0, line.size()});
  while (const std::optional<Span> span = cells.next()) {
    std::string_view cell = slice(line, *span);
    const bool is_left = cell.starts_with(':');
    if (is_left) cell.remove_prefix(1);
    const bool is_right = cell.ends_with(':');
    if (is_right) cell.remove_suffix(1);
    if (cell.empty() || skip_run(cell, 0, '-') != cell.size()) return false;

    if (is_left) {
      columns.push_back(is_right ? Alignment::center : Alignment::left);
    } else {
      columns.push_back(is_right ? Alignment::right : Alignment::none);
    }
  }
  return !columns.empty();
}

}  // namespace verbatim::markdown
