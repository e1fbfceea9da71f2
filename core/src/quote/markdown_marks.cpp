// A quote is a scrap of Markdown at best, so this follows CommonMark only as far as a scrap can.
#include "quote/markdown_marks.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "text/boundaries.hpp"
#include "text/character_classes.hpp"

namespace verbatim {
namespace {

using Role = Excerpt::Role;

class MarkFinder {
 public:
  explicit MarkFinder(std::string_view quote) : quote_(quote) {
    while (at_ < quote_.size()) {
      if (at_ == 0 || quote_[at_ - 1] == '\n') read_line_start();
      if (at_ < quote_.size() && !read_mark()) take(1, Role::words);
    }
  }

  std::vector<Excerpt::Piece> pieces() && {
    std::vector<Excerpt::Piece> joined;
    for (Excerpt::Piece& piece : pieces_) {
      if (piece.role == Role::words && !joined.empty() && joined.back().role == Role::words) {
        joined.back().text += piece.text;
      } else {
        joined.push_back(std::move(piece));
      }
    }
    return joined;
  }

 private:
  // The bytes that a pattern matches here, or 0.
  [[nodiscard]] std::size_t length_of(const RE2& pattern) const {
    re2::StringPiece rest(quote_.data() + at_, quote_.size() - at_);
    return RE2::Consume(&rest, pattern) ? rest.data() - quote_.data() - at_ : 0;
  }

  bool take(std::size_t length, Role role) {
    if (length == 0) return false;
    if (role != Role::words || !is_in_words_) pieces_.push_back({"", role});
    pieces_.back().text += quote_.substr(at_, length);
    is_in_words_ = role == Role::words;
    at_ += length;
    return true;
  }

  // It is words until its partner is found. Returns its index.
  std::size_t take_opener(std::size_t length) {
    take(length, Role::mark);
    pieces_.back().role = Role::words;
    return pieces_.size() - 1;
  }

  void read_line_start() {
    static const RE2 quoting(R"([ \t]*> ?)");
    static const RE2 fence(R"([ \t]*(?:```+|~~~+)[\w+#.-]*[ \t]*(?:\n|$))");
    static const RE2 rule(R"([ \t|:]*(?:(?:---|\*\*\*)[-* \t|:]*|(?:\|[ :]*-+[ :]*)+\|)(?:\n|$))");
    static const RE2 marker(R"([ \t]*(?:[-*+•]|#{1,6}) )");
    static const RE2 bound(R"([ \t]*>[=\d])");
    while (at_ < quote_.size() && length_of(bound) == 0) {
      if (take(length_of(fence), Role::mark)) {
        is_fenced_ = !is_fenced_;
        pieces_.push_back({" ", Role::words});
      } else if (!take(length_of(quoting), Role::mark) &&
                 (is_fenced_ ||
                  !(take(length_of(rule), Role::mark) || take(length_of(marker), Role::mark)))) {
        return;
      }
    }
  }

  bool read_mark() {
    static const RE2 escape(R"(\\(?:[[:punct:]]|\n))");
    static const RE2 unspoken(
        R"(!\[(?:[^\]\\]|\\.)*\]\((?:[^()\\]|\\.|\([^()]*\))*\)|<br ?/?>|<!-- page \d+ -->)");
    static const RE2 autolink(R"(<(?i:https?|mailto):[^\s<>]+>)");
    if (is_fenced_) return false;
    switch (quote_[at_]) {
      case '\\':
        return length_of(escape) > 0 && take(1, Role::mark) && take(1, Role::words);
      case '`':
        return read_code();
      case '*':
      case '_':
        return read_emphasis();
      case '[':
        return read_bracket();
      case ']':
        return read_link_end();
      case '|':
        return take(1, Role::bar);
      case '<':
        if (const std::size_t length = length_of(autolink)) {
          return take(1, Role::mark) && take(length - 2, Role::words) && take(1, Role::mark);
        }
        [[fallthrough]];
      case '!':
        return take(length_of(unspoken), Role::mark);
      default:
        return false;
    }
  }

  [[nodiscard]] std::size_t run_length(std::size_t at) const {
    return std::min(quote_.find_first_not_of(quote_[at], at), quote_.size()) - at;
  }

  bool read_code() {
    const std::size_t length = run_length(at_);
    std::size_t close = quote_.find('`', at_ + length);
    while (close != std::string_view::npos && run_length(close) != length) {
      close = quote_.find('`', close + run_length(close));
    }
    take(length, Role::mark);
    if (close == std::string_view::npos) return true;
    const std::size_t padding =
        close - at_ > 2 && quote_[at_] == ' ' && quote_[close - 1] == ' ' ? 1 : 0;
    take(padding, Role::mark);
    // A table's bar is escaped even here.
    while (at_ + padding < close) {
      take(1, quote_.substr(at_).starts_with("\\|") ? Role::mark : Role::words);
    }
    take(padding, Role::mark);
    return take(length, Role::mark);
  }

  bool read_emphasis() {
    const std::size_t length = run_length(at_);
    const bool is_star = quote_[at_] == '*';
    const char32_t left = Neighbours(quote_, at_).before();
    const char32_t right = Neighbours(quote_, at_ + length).after();
    if (!is_star && is_in_word(left) && is_in_word(right)) {
      return take(length, Role::words);
    }
    std::vector<std::size_t>& open = emphases_.at(is_star ? 0 : 1);
    for (std::size_t left_over = length; left_over > 0; --left_over) {
      if (left > ' ' && !open.empty() && (is_in_word(left) || !is_in_word(right))) {
        pieces_[open.back()].role = Role::mark;
        open.pop_back();
        take(1, Role::mark);
      } else if (right > ' ') {
        while (left_over-- > 0) open.push_back(take_opener(1));
        break;
      } else {
        take(1, Role::words);
      }
    }
    return true;
  }

  bool read_bracket() {
    static const RE2 note(R"(\[\^\d+\](?:: )?)");
    static const RE2 changed_case(R"(\[\pL\](?:[\pL'’ ]|$))");
    if (take(length_of(note), Role::mark)) return true;
    if (length_of(changed_case) > 0 && !is_in_word(Neighbours(quote_, at_).before())) {
      take(1, Role::mark);
      take(skip_forward(quote_, at_, 1) - at_, Role::words);
      return take(1, Role::mark);
    }
    brackets_.push_back(take_opener(1));
    return true;
  }

  bool read_link_end() {
    static const RE2 target(R"(\]\((?:<[^<>\n]*>|(?:[^()\\\s]|\\.|\([^()\s]*\))*)(?: "[^"]*")?\))");
    if (brackets_.empty()) return false;
    const std::size_t opener = brackets_.back();
    brackets_.pop_back();
    const std::size_t length = length_of(target);
    if (length == 0) return false;
    pieces_[opener].role = Role::mark;
    return take(length, Role::mark);
  }

  std::string_view quote_;
  std::size_t at_ = 0;
  std::vector<Excerpt::Piece> pieces_;
  bool is_in_words_ = false;  // Whether the last piece may grow.
  bool is_fenced_ = false;
  std::array<std::vector<std::size_t>, 2> emphases_;  // Openers without a partner: `*`, and `_`.
  std::vector<std::size_t> brackets_;
};

}  // namespace

std::vector<Excerpt::Piece> find_marks(std::string_view quote) {
  return MarkFinder(quote).pieces();
}

}  // namespace verbatim
