// Where Markdown says that raw HTML starts and ends. What it means is for plugins/markup to say.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace verbatim::markdown {

// CommonMark's seven kinds of HTML block.
enum class HtmlBlock : std::uint8_t {
  comment,
  instruction,
  cdata,
  declaration,
  literal,    // <pre>, <script>, <style> or <textarea>
  known_tag,  // A block-level tag.
  lone_tag,   // Any other whole tag, alone on its line. It cannot interrupt a paragraph.
};

// The kind of block that a line opens. `line` starts with '<'.
std::optional<HtmlBlock> html_block_start(std::string_view line);

constexpr bool ends_at_blank_line(HtmlBlock kind) { return kind >= HtmlBlock::known_tag; }

// Whether this is the block's last line.
bool ends_html_block(HtmlBlock kind, std::string_view line);

// Finds inline HTML in one text, from left to right.
class InlineHtmlScanner {
 public:
  // The end of the tag, comment or the like whose '<' is at `at`, if it is one.
  std::optional<std::size_t> scan(std::string_view text, std::size_t at);

 private:
  // Terminators that the rest of the text is known to lack, so that none is sought twice.
  std::array<bool, 4> is_missing_{};
};

}  // namespace verbatim::markdown
