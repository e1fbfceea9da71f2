#include "answer/quotes.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <functional>

#include "answer/attribution.hpp"
#include "answer/patterns.hpp"
#include "figure/figure.hpp"
#include "text/boundaries.hpp"
#include "text/character_classes.hpp"
#include "text/characters.hpp"
#include "text/text_builder.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// In bytes. A mark that need not open or close a quote has its partner looked for so far ahead.
constexpr std::size_t reach_of_mark = 4000;

struct Marks {
  char32_t opening;
  std::u32string_view closing;
  bool is_apostrophe = false;  // It may as well be one, so it counts only if it is closed.
};

constexpr auto quote_marks = std::to_array<Marks>({{U'"', U"\"”"},
                                                   {U'“', U"”\""},
                                                   {U'”', U"”"},
                                                   {U'„', U"“”\""},
                                                   {U'«', U"»"},
                                                   {U'»', U"«»", true},
                                                   {U'「', U"」"},
                                                   {U'『', U"』"},
                                                   {U'‘', U"’'", true},
                                                   {U'‚', U"‘’", true},
                                                   {U'\'', U"'’", true}});

bool has_three_words(std::string_view text) {
  Boundaries words(Boundaries::Of::words, text);
  int count = 0;
  for (std::size_t at = 0; at < text.size() && count < 3;) {
    const auto [code, size] = character_at(text, at);
    count += is_in_word(code) || is_unspaced(code) ? 1 : 0;
    at = words.at_or_after(at + size);
  }
  return count == 3;
}

bool has_figure(std::string_view text) {
  return std::ranges::any_of(figures_in(text, {0, text.size()}, "en"),
                             std::not_fn(&Figure::is_casual));
}

// Reads the quotes in quote marks from one paragraph. A quote within a quote is a part of it.
class Paragraph {
 public:
  Paragraph(std::string_view answer, Slice slice)
      : text_(answer.substr(0, slice.end)), at_(slice.start) {}

  void collect(std::vector<AnswerQuote>& quotes) {
    while (at_ < text_.size()) {
      const std::size_t start = at_;
      const auto [code, size] = character_at(text_, start);
      at_ += size;
      if (code == '`') skip_code(start);
      const auto* marks = std::ranges::find(quote_marks, code, &Marks::opening);
      if (marks == quote_marks.end() || !opens(start) || is_link_title(start)) continue;
      const std::size_t end = closing_of(*marks);
      if (end == text_.size() && marks->is_apostrophe) continue;
      const Slice words = trimmed(text_, {at_, end});
      const std::string_view quoted = words.of(text_);
      if (has_three_words(quoted) || (end < text_.size() && has_figure(quoted))) {
        quotes.push_back({words, std::string(quoted)});
      }
      at_ = skip_forward(text_, end, 1);
    }
  }

 private:
  // Straight marks are told apart by what stands around them.
  [[nodiscard]] bool opens(std::size_t at) const {
    const Neighbours around(text_, at);
    if (is_among(around.after(), U"“„«「『")) return true;
    return !is_in_word(around.before()) && !is_among(around.before(), U".!?)]") &&
           !is_white_space(around.after(1));
  }

  [[nodiscard]] bool is_link_title(std::size_t at) const {
    static const RE2 target(R"(\]\([^\s()]+ $)");
    constexpr std::uint64_t longest_target = 500;
    return has_match(target, Slice{skip_backward(text_, at, longest_target), at}.of(text_));
  }

  void skip_code(std::size_t start) {
    at_ = std::min(text_.find_first_not_of('`', start), text_.size());
    const std::size_t close = text_.find(Slice{start, at_}.of(text_), at_);
    if (close != std::string_view::npos) at_ = close + (at_ - start);
  }

  // Where the quote that has just been opened is closed; or the end of the paragraph.
  [[nodiscard]] std::size_t closing_of(const Marks& marks) const {
    int depth = 0;
    for (std::size_t at = at_; at < text_.size(); at = skip_forward(text_, at, 1)) {
      if (marks.is_apostrophe && at > at_ + reach_of_mark) break;
      const Neighbours around(text_, at);
      const char32_t code = around.after();
      const bool closes = is_among(code, marks.closing);
      const bool starts_word = is_white_space(around.before()) || is_among(around.before(), U"([");
      if (code == marks.opening && (!closes || (starts_word && is_in_word(around.after(1))))) {
        ++depth;
      } else if (code == '"' && marks.opening != '"' && has_own_closing(marks, at)) {
        continue;
      } else if (closes && (!marks.is_apostrophe || !is_in_word(around.after(1))) && depth-- == 0) {
        return at;
      }
    }
    return text_.size();
  }

  // A straight mark closes a curly one only for want of a better.
  [[nodiscard]] bool has_own_closing(const Marks& marks, std::size_t at) const {
    const std::string_view rest = text_.substr(at, reach_of_mark);
    return rest.find("”") < rest.find("“") ||
           (marks.opening == U'„' && rest.find("“") < rest.find("„"));
  }

  std::string_view text_;
  std::size_t at_;
};

AnswerQuote block_quote_of(std::string_view answer, std::span<const AnswerLine> lines) {
  AnswerQuote quote{.slice = {lines.front().words.start, lines.back().words.end}, .is_block = true};
  for (const AnswerLine& line : lines) {
    quote.text.append(quote.text.empty() ? "" : "\n").append(line.words.of(answer));
  }
  return quote;
}

// Lines of one group make one paragraph, as far as quotes go.
AnswerLine::Kind group_of(const AnswerLine& line) {
  using enum AnswerLine::Kind;
  return line.kind == blank || line.kind == quote || line.kind == source ? line.kind : text;
}

}  // namespace

std::vector<AnswerQuote> quotes_in(std::string_view answer, std::span<const AnswerLine> lines) {
  std::vector<AnswerQuote> quotes;
  for (auto first = lines.begin(); first != lines.end();) {
    const AnswerLine::Kind group = group_of(*first);
    const auto end = std::find_if(first + 1, lines.end(), [&](const AnswerLine& line) {
      return group_of(line) != group || group == AnswerLine::Kind::source;
    });
    if (group == AnswerLine::Kind::quote) {
      AnswerQuote quote = block_quote_of(answer, {first, end});
      if (!canonical_form(quote.text).empty()) quotes.push_back(std::move(quote));
    } else if (group == AnswerLine::Kind::text) {
      Paragraph(answer, {first->words.start, (end - 1)->words.end}).collect(quotes);
    } else if (group == AnswerLine::Kind::source) {
      // Before the name of its file, such words are a title.
      static const RE2 target(target_pattern());
      if (const std::optional<PatternMatch> name = first_match(target, answer, first->words)) {
        Paragraph(answer, {skip_forward(answer, name->front().end, 1), first->words.end})
            .collect(quotes);
      }
    }
    first = end;
  }
  return quotes;
}

std::vector<AnswerQuote> lines_in(std::string_view answer) {
  std::vector<AnswerQuote> quotes;
  for (const Slice line : lines_of(answer)) {
    const Slice words = trimmed(answer, line);
    if (!canonical_form(words.of(answer)).empty()) {
      quotes.push_back({words, std::string(words.of(answer))});
    }
  }
  return quotes;
}

}  // namespace verbatim
