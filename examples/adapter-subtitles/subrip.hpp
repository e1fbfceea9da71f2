// SubRip (.srt): cues of a number, a line of times and lines of text, with blank lines between.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>
#include <verbatim/plugin.hpp>

namespace subrip {

using verbatim::plugin::Span;

struct Cue {
  std::int64_t number = 0;
  std::int64_t start = 0;  // In milliseconds.
  std::int64_t end = 0;
  Span span{};
  std::vector<Span> lines;
};

// A time such as 00:01:02,500, in milliseconds.
std::optional<std::int64_t> parse_time(std::string_view text);

bool starts_with_cue(std::string_view bytes);

// Throws a Decline if the source is malformed, or over a limit.
std::vector<Cue> parse(std::string_view bytes, const verbatim::plugin::Limits& limits);

// The parts of a line that lie between styles such as <i> and {\an8}.
std::vector<Span> without_styles(std::string_view bytes, Span line);

}  // namespace subrip
