// The blocks beyond those of GitHub: boxes, displayed math, and the code of MDX.
#include "markdown/block/parser.hpp"

namespace verbatim::markdown {
namespace {

// Where the last of the lines from `at` ends that come before a blank one, or that has `closer`.
std::size_t end_of_lines(std::string_view source, std::size_t at, std::string_view closer) {
  for (std::size_t end = at;; at = next_line(source, end)) {
    const std::string_view line = slice(source, {at, line_end(source, at)});
    if (markup::is_blank(line)) return end;
    end = at + line.size();
    if (!closer.empty() && line.find(closer) != std::string_view::npos) return end;
  }
}

}  // namespace

// Returns whether it has taken the whole line.
bool BlockParser::read_extended_line() {
  if (line_.span().start < math_end_) {
    add_paragraph_line();
    return true;
  }
  if (line_.indent() >= code_indent_) return false;
  switch (line_.first()) {
    case '$':
      return start_math();
    case ':':
      return end_box() || start_box();
    case '!':
    case '?':
    case '=':
      return start_box();
    case 'i':
    case 'e':
      return start_module_code();
    case '<':
    case '{':
      return start_component();
    default:
      return false;
  }
}

// Its lines are a paragraph's, even if one starts with a minus or is an equals sign.
bool BlockParser::start_math() {
  if (!line_.text().starts_with("$$") || line_.text().find("$$", 2) != std::string_view::npos) {
    return false;
  }
  const std::size_t end = end_of_lines(source_, line_.next(), "$$");
  if (slice(source_, {line_.next(), end}).find("$$") == std::string_view::npos) return false;
  math_end_ = end;
  add_paragraph_line();
  return true;
}

// A box with colons runs to a line of colons, and any other for as long as it is indented.
bool BlockParser::start_box() {
  constexpr std::size_t deepest = 32;  // Boxes that are never closed must not pass the limit.
  const Span line = line_.span();
  const std::optional<Span> title = scan_box_title(line_.text());
  if (!title || containers_.size() >= deepest) return false;
  const bool has_colons = line_.first() == ':';
  if (!has_colons) {
    const std::size_t body = skip_white(source_, line_.next());
    const std::string_view before = source_.substr(0, body);
    if (!before.ends_with("    ") && !before.ends_with('\t')) return false;
  }
  open_container(Kind::box, line, has_colons ? 0 : line_.indent() + code_indent,
                 has_colons ? ':' : '\0');
  if (length(*title) != 0) {
    const Span span{line.start + title->start, line.start + title->end};
    open_leaf(Leaf::none, Kind::paragraph, span);
    append(span);
  }
  return true;
}

bool BlockParser::end_box() {
  const std::size_t colons = skip_run(line_.text(), 0, ':');
  if (colons < 3 || !markup::is_blank(line_.text().substr(colons))) return false;
  for (std::size_t box = matched_; box-- > 0;) {
    if (containers_[box].mark != ':') continue;
    matched_ = box + 1;
    close_unmatched();
    extend_container(line_.span().end);
    close_container();
    return true;
  }
  return false;
}

bool BlockParser::start_module_code() {
  if (leaf_ == Leaf::paragraph || !containers_.empty() ||
      !starts_module_code(line_.text(), blocks_.dialect)) {
    return false;
  }
  const bool is_mdx = blocks_.dialect == Dialect::mdx;
  add_directive(is_mdx ? end_of_lines(source_, line_.span().start, "") : line_.span().end);
  return true;
}

// Tags that have their lines to themselves. What they enclose is Markdown.
bool BlockParser::start_component() {
  if (blocks_.dialect != Dialect::mdx) return false;
  const std::optional<std::size_t> end = components_.scan(source_, line_.span().start);
  if (!end || skip_blanks(source_, *end) != line_end(source_, *end)) return false;
  add_directive(*end);
  return true;
}

void BlockParser::add_directive(std::size_t end) {
  open_leaf(Leaf::none, Kind::directive, {line_.span().start, end});
  line_.skip_to(next_line(source_, line_end(source_, end)));
}

}  // namespace verbatim::markdown
