#include "markdown/inline/emphasis.hpp"

#include <algorithm>
#include <array>

#include "markdown/syntax/unicode.hpp"

namespace verbatim::markdown {
namespace {

constexpr std::size_t closer_kinds = 3 * 2 * 3;  // By mark, `can_open` and `remainder`.

// Whether a run leans on the character on its `inner` side.
bool flanks(CharacterClass inner, CharacterClass outer) {
  return inner == CharacterClass::other ||
         (inner == CharacterClass::punctuation && outer != CharacterClass::other);
}

}  // namespace

bool Delimiters::add(std::string_view text, Span run) {
  const char mark = text[run.start];
  if (mark == '~' && length(run) > 2) return false;

  const CharacterClass before = class_before(text, run.start);
  const CharacterClass after = class_at(text, run.end);
  const bool can_open = flanks(after, before) && (mark != '_' || before != CharacterClass::other);
  const bool can_close = flanks(before, after) && (mark != '_' || after != CharacterClass::other);
  if (!can_open && !can_close) return false;
  runs_.push_back({run, mark, static_cast<std::uint8_t>(length(run) % 3), can_open, can_close});
  return true;
}

void Delimiters::resolve(std::size_t first, std::vector<Inline>& inlines) {
  if (first == runs_.size()) return;
  // For each kind of closer, the offset before which it has no opener. This keeps it linear.
  std::array<std::size_t, closer_kinds> floors{};
  // The runs from `first` to `top` are a stack of openers, made in place.
  std::size_t top = first;
  for (std::size_t index = first; index < runs_.size(); ++index) {
    Run run = runs_[index];
    std::size_t& floor = floors[run.kind()];
    for (std::size_t above = top; run.can_close && length(run.unused) > 0;) {
      if (above == first || runs_[above - 1].unused.start < floor) {
        floor = run.unused.start;
        break;
      }
      Run& opener = runs_[above - 1];
      if (run.closes(opener)) {
        inlines.push_back(pair(opener, run));
        top = above -= length(opener.unused) == 0 ? 1 : 0;
      } else {
        --above;
      }
    }
    if (run.can_open && length(run.unused) > 0) runs_[top++] = run;
  }
  runs_.resize(first);
}

bool Delimiters::Run::closes(const Run& opener) const {
  if (opener.mark != mark) return false;
  if (mark == '~') return opener.remainder == remainder;
  // CommonMark's rule of three.
  return !(can_open || opener.can_close) || opener.remainder + remainder != 3;
}

std::size_t Delimiters::Run::kind() const {
  const std::size_t by_mark = mark == '*' ? 0 : mark == '_' ? 1 : 2;
  return (by_mark * 2 + (can_open ? 1 : 0)) * 3 + remainder;
}

Inline Delimiters::pair(Run& opener, Run& closer) {
  const std::size_t width =
      std::min({length(opener.unused), length(closer.unused), std::size_t{2}});
  const Span inner{opener.unused.end, closer.unused.start};
  opener.unused.end -= width;
  closer.unused.start += width;
  const Kind by_width = width == 2 ? Kind::strong : Kind::emphasis;
  return {opener.mark == '~' ? Kind::strikethrough : by_width,
          {opener.unused.end, closer.unused.start},
          inner};
}

}  // namespace verbatim::markdown
