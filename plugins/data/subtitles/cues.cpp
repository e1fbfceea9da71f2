#include "data/subtitles/cues.hpp"

#include <algorithm>

#include "data/word_list.hpp"
#include "markup/scan.hpp"
#include "markup/span.hpp"
#include "markup/utf8.hpp"

namespace verbatim::subtitles {
namespace {

// Takes a time such as 1:02.5 or 00:01:02,500 from the start of `rest`.
std::optional<std::int64_t> take_time(std::string_view& rest) {
  constexpr std::size_t most_digits = 6;
  constexpr int most_fields = 3;
  std::size_t at = markup::skip_space(rest, 0);
  const auto is_at_digit = [&] { return at < rest.size() && markup::is_digit(rest[at]); };
  const auto take_any = [&](std::string_view marks) {
    if (at == rest.size() || marks.find(rest[at]) == marks.npos) return false;
    ++at;
    return true;
  };
  std::int64_t seconds = 0;
  int fields = 0;
  do {
    if (!is_at_digit()) return std::nullopt;
    std::int64_t field = 0;
    for (const std::size_t stop = at + most_digits; at < stop && is_at_digit(); ++at) {
      field = 10 * field + (rest[at] - '0');
    }
    seconds = 60 * seconds + field;
  } while (++fields < most_fields && take_any(":"));
  if (fields < 2) return std::nullopt;

  std::int64_t time = 1000 * seconds;
  if (take_any(",.:")) {
    for (int unit = 100; is_at_digit(); unit /= 10) time += unit * (rest[at++] - '0');
  }
  rest.remove_prefix(markup::skip_space(rest, at));
  return time;
}

// What follows the times says where on the screen the cue stands.
std::optional<Timing> timing_of(std::string_view line) {
  constexpr std::string_view arrow = "-->";
  const std::optional<std::int64_t> start = take_time(line);
  if (!start || !line.starts_with(arrow)) return std::nullopt;
  line.remove_prefix(arrow.size());
  return Timing{*start, take_time(line).value_or(*start)};
}

// The blocks of WebVTT that are not shown (section 4.1).
bool starts_unshown_block(std::string_view line) {
  return data::is_listed(line.substr(0, line.find_first_of(" \t")), "WEBVTT NOTE STYLE REGION");
}

}  // namespace

bool is_webvtt(std::string_view text) {
  return text.substr(markup::skip_space(text, markup::bom_length(text))).starts_with("WEBVTT");
}

bool has_cue(std::string_view text) {
  CueReader reader(text);
  for (Cue cue; reader.read(cue);) {
    if (cue.timing) return true;
  }
  return false;
}

CueReader::CueReader(std::string_view text)
    : text_(text), is_webvtt_(is_webvtt(text)), at_(0), next_(take_line()) {}

bool CueReader::read(Cue& cue) {
  if (!next_) return false;
  cue.timing = next_->timing;
  cue.lines.clear();
  if (cue.timing) next_ = take_line();
  for (bool is_shown = true; next_ && !next_->timing;) {
    const Line line = *next_;
    next_ = take_line();
    if (is_webvtt_ && line.follows_blank) {
      is_shown = !starts_unshown_block(markup::slice(text_, line.span));
    }
    if (is_shown && !is_identifier(line)) cue.lines.push_back(line.span);
  }
  return true;
}

// The next that is not blank.
std::optional<CueReader::Line> CueReader::take_line() {
  std::size_t start = markup::skip_space(text_, at_);
  // Files that were joined have a byte order mark each.
  start = markup::skip_space(text_, start + markup::bom_length(text_.substr(start)));
  if (start == text_.size()) return std::nullopt;
  const std::string_view gap = markup::slice(text_, {at_, start});
  const bool follows_blank =
      at_ == 0 || std::ranges::count(gap, gap.find('\n') != gap.npos ? '\n' : '\r') > 1;
  at_ = markup::find_any<'\n', '\r'>(text_, start);
  Span span{start, at_};
  while (markup::is_space(text_[span.end - 1])) --span.end;
  return Line{span, follows_blank, timing_of(markup::slice(text_, span))};
}

// Whether the line before `next_` numbers or names the cue that follows.
bool CueReader::is_identifier(const Line& line) const {
  if (!next_ || !next_->timing) return false;
  const bool is_adjacent = !next_->follows_blank;
  if (std::ranges::all_of(markup::slice(text_, line.span), markup::is_digit)) {
    return is_adjacent || (line.follows_blank && !is_webvtt_);
  }
  return is_webvtt_ && is_adjacent && line.follows_blank;
}

}  // namespace verbatim::subtitles
