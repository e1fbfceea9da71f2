#include "mcp/passage.hpp"

#include <algorithm>
#include <array>
#include <verbatim/store.hpp>
#include <verbatim/utf8.hpp>

namespace verbatim::mcp {
namespace {

// In code points: two or three sentences, which are enough to tell whether to read on.
constexpr std::uint64_t short_length = 300;
constexpr std::uint64_t longest_lead = 140;

constexpr std::string_view white_space = " \t\n";
// Where to cut, the best first: after a line or a sentence, or else after a word.
constexpr std::array<std::string_view, 5> ends_of_statements{"\n", ". ", "? ", "! ", "\u3002"};
constexpr std::array<std::string_view, 2> ends_of_words{" ", "\t"};

std::uint64_t code_points_in(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_continuation);
}

std::size_t bytes_of_first(std::uint64_t code_points, std::string_view text) {
  std::size_t at = 0;
  for (; at < text.size() && code_points > 0; --code_points) {
    for (++at; !is_boundary(text, at);) ++at;
  }
  return at;
}

// The position after the last of these marks, or 0 if there is none.
template <class Marks>
std::size_t after_last(const Marks& marks, std::string_view text) {
  std::size_t end = 0;
  for (const std::string_view mark : marks) {
    const std::size_t found = text.rfind(mark);
    if (found != std::string_view::npos) end = std::max(end, found + mark.size());
  }
  return end;
}

// Where the statement starts that goes on after `before`, or else a word not too far back.
std::size_t start_of_lead(std::string_view before) {
  const std::uint64_t length = code_points_in(before);
  if (length <= longest_lead) return 0;
  const std::size_t earliest = bytes_of_first(length - longest_lead, before);
  const std::size_t statement = after_last(ends_of_statements, before);
  if (statement >= earliest) return statement;
  const std::size_t blank = before.find_first_of(white_space, earliest);
  return blank != std::string_view::npos ? blank + 1 : earliest;
}

}  // namespace

ShownPassage::ShownPassage(const Record& hit)
    : passage_(hit["passage"].record()),
      text_(passage_["text"].string()),
      whole_(passage_["range"].range()),
      shown_{0, text_.size()} {
  if (whole_length() > short_length) shown_ = around(stretch_at(hit["range"].range()));
}

ShownPassage::Stretch ShownPassage::stretch_at(Range range) const {
  return {bytes_of_first(range.start - whole_.start, text_),
          bytes_of_first(range.end - whole_.start, text_)};
}

ShownPassage::Stretch ShownPassage::around(Stretch words) const {
  const std::size_t start = start_of_lead(text_.substr(0, words.start));
  const std::size_t limit = start + bytes_of_first(short_length, text_.substr(start));
  if (limit == text_.size()) return {start, limit};
  // A cut keeps the words, unless they lie too far apart; and half of the room.
  const std::size_t least =
      std::max(words.end <= limit ? words.end : words.start, (start + limit) / 2);
  const std::string_view room = text_.substr(0, limit);
  for (const std::size_t end :
       {after_last(ends_of_statements, room), after_last(ends_of_words, room)}) {
    if (end > least) return {start, room.find_last_not_of(white_space, end - 1) + 1};
  }
  return {start, limit};
}

Range ShownPassage::range() const {
  return {whole_.start + code_points_in(text_.substr(0, shown_.start)),
          whole_.start + code_points_in(text_.substr(0, shown_.end))};
}

std::string ShownPassage::with_page_marks() const {
  std::string marked;
  for (const Value& page : passage_["pages"].list()) {
    const Stretch own = stretch_at(page["range"].range());
    const std::size_t start = std::max(own.start, shown_.start);
    const std::size_t end = std::min(own.end, shown_.end);
    if (start >= end) continue;
    if (!marked.empty()) marked += '\n';
    marked.append(page_mark(page["page"].integer())).append("\n");
    marked += text_.substr(start, end - start);
  }
  return marked;
}

std::string ShownPassage::text() const {
  std::string shown = passage_.find("pages") != nullptr
                          ? with_page_marks()
                          : std::string(text_.substr(shown_.start, shown_.end - shown_.start));
  if (shown_.start > 0) shown.insert(0, "\u2026 ");
  if (text_.find_first_not_of(white_space, shown_.end) != std::string_view::npos)
    shown += " \u2026";
  return shown;
}

}  // namespace verbatim::mcp
