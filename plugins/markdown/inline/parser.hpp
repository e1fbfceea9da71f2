// The inline pass: one scan of a block's content, from left to right. parser.cpp has the scan and
// the simple constructs, and links.cpp all that links.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "markdown/block/content.hpp"
#include "markdown/inline/code_spans.hpp"
#include "markdown/inline/emphasis.hpp"
#include "markdown/inline/inlines.hpp"
#include "markdown/inline/source_order.hpp"
#include "markdown/syntax/extensions.hpp"
#include "markdown/syntax/html.hpp"

namespace verbatim::markdown {

class InlineParser {
 public:
  InlineParser(const Definitions& definitions, Dialect dialect)
      : definitions_(definitions), dialect_(dialect) {}

  // The result is valid until the next call, which reuses its memory.
  const Inlines& parse(const Content& content);

 private:
  // A '[' or "![" that may yet start a link or an image.
  struct Bracket {
    std::size_t start;
    std::size_t first_delimiter;
    bool is_image;
    bool holds_bracket = false;  // If so, its text is not a label.
  };

  // Each of these reads what may start at `at`, and returns where the scan goes on.
  std::size_t read(std::size_t at);
  std::size_t read_backslash(std::size_t at);
  std::size_t read_ampersand(std::size_t at);
  std::size_t read_trailing_space(std::size_t at);
  std::size_t read_backticks(std::size_t at);
  std::size_t read_dollar(std::size_t at);
  std::size_t read_delimiters(std::size_t at);
  std::size_t read_angle_bracket(std::size_t at);
  std::size_t read_open_bracket(std::size_t at);
  std::size_t read_close_bracket(std::size_t at);
  std::size_t read_bare_address(std::size_t at);

  [[nodiscard]] bool is_markup(Span run) const;

  struct Tail {
    InlineTarget target;
    std::size_t end;
  };
  [[nodiscard]] std::optional<Tail> scan_tail(const Bracket& bracket, Span text) const;

  // These two return the end of the inline.
  std::size_t add(Kind kind, Span span, Span inner = {});
  std::size_t add_link(Kind kind, Span span, Span inner, const InlineTarget& target);

  const Definitions& definitions_;
  Dialect dialect_;

  std::string_view text_;
  std::size_t plain_from_ = 0;  // The end of the last thing that was more than text.
  Inlines inlines_;
  Delimiters delimiters_;
  CodeSpans code_spans_;
  InlineHtmlScanner html_;
  ComponentScanner components_;
  SourceOrder order_;
  std::vector<Bracket> brackets_;
  std::size_t last_link_start_ = 0;  // Links do not nest, so no '[' before this starts one.
};

}  // namespace verbatim::markdown
