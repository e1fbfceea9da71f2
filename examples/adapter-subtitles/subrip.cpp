#include "subrip.hpp"

#include <algorithm>
#include <charconv>
#include <string>

namespace subrip {
namespace {

using verbatim::plugin::Decline;

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

std::optional<std::int64_t> parse_number(std::string_view digits) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return number;
}

// Goes through the lines of a source, each without the white space around it.
class Lines {
 public:
  explicit Lines(std::string_view bytes) : bytes_(bytes), rest_(bytes) {
    if (rest_.starts_with("\uFEFF")) rest_.remove_prefix(3);
    advance();
  }

  void advance() {
    const std::string_view whole = rest_.substr(0, rest_.find('\n'));
    line_ = trimmed(whole);
    rest_.remove_prefix(std::min(whole.size() + 1, rest_.size()));
    ++number_;
  }

  // Returns whether a line is left.
  bool skip_blank_lines() {
    while (line_.empty() && !rest_.empty()) advance();
    return !line_.empty();
  }

  [[nodiscard]] std::string_view text() const { return line_; }
  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] Span span() const {
    const auto start = static_cast<std::uint64_t>(line_.data() - bytes_.data());
    return {start, start + line_.size()};
  }

 private:
  std::string_view bytes_;
  std::string_view rest_;
  std::string_view line_;
  std::uint64_t number_ = 0;
};

// Reads the number and the times of a cue, or stops at the line that is not one of them.
std::optional<Cue> read_head(Lines& lines) {
  const auto number = parse_number(lines.text());
  const std::uint64_t first_byte = lines.span().start;
  if (!number) return std::nullopt;
  lines.advance();

  const std::size_t arrow = lines.text().find("-->");
  if (arrow == std::string_view::npos) return std::nullopt;
  const std::string_view rest = trimmed(lines.text().substr(arrow + 3));
  const auto start = parse_time(trimmed(lines.text().substr(0, arrow)));
  const auto end = parse_time(rest.substr(0, rest.find(' ')));  // A place on screen may follow.
  if (!start || !end) return std::nullopt;
  const Cue cue{*number, *start, *end, {first_byte, lines.span().end}, {}};
  lines.advance();
  return cue;
}

// The length of the style that `text` starts with, or 0.
std::size_t style_length(std::string_view text) {
  const bool is_tag = text.starts_with('<');
  if (!is_tag && !text.starts_with("{\\")) return 0;
  const std::size_t end = text.find_first_of(is_tag ? "<>" : "{}", 1);
  if (end == std::string_view::npos || text[end] == text.front()) return 0;
  if (!is_tag) return end + 1;

  text.remove_prefix(text.starts_with("</") ? 2 : 1);
  std::string name(text.substr(0, text.find_first_of(" >")));
  for (char& letter : name) letter |= 0x20;
  return name == "b" || name == "i" || name == "u" || name == "font" ? end + 1 : 0;
}

}  // namespace

std::optional<std::int64_t> parse_time(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view rest = text.substr(colon);  // ":MM:SS,mmm"
  if (rest.size() != 10 || rest[3] != ':' || (rest[6] != ',' && rest[6] != '.')) {
    return std::nullopt;
  }
  const auto hours = parse_number(text.substr(0, colon));
  const auto minutes = parse_number(rest.substr(1, 2));
  const auto seconds = parse_number(rest.substr(4, 2));
  const auto milliseconds = parse_number(rest.substr(7));
  if (!hours || !minutes || !seconds || !milliseconds || *minutes > 59 || *seconds > 59) {
    return std::nullopt;
  }
  return ((*hours * 60 + *minutes) * 60 + *seconds) * 1000 + *milliseconds;
}

bool starts_with_cue(std::string_view bytes) {
  Lines lines(bytes);
  return lines.skip_blank_lines() && read_head(lines);
}

std::vector<Cue> parse(std::string_view bytes, const verbatim::plugin::Limits& limits) {
  std::vector<Cue> cues;
  for (Lines lines(bytes); lines.skip_blank_lines();) {
    const auto place = [&] { return "line " + std::to_string(lines.number()); };
    if (cues.size() == limits.nodes) {
      throw Decline::over_limit("nodes", "there are too many cues at " + place());
    }
    std::optional<Cue> cue = read_head(lines);
    if (!cue) throw Decline("malformed", place() + " should be the number or the times of a cue");
    for (; !lines.text().empty(); lines.advance()) {
      if (lines.text().size() > limits.string_bytes) {
        throw Decline::over_limit("string-bytes", place() + " is too long");
      }
      cue->lines.push_back(lines.span());
      cue->span.end = lines.span().end;
    }
    cues.push_back(std::move(*cue));
  }
  return cues;
}

std::vector<Span> without_styles(std::string_view bytes, Span line) {
  std::vector<Span> parts;
  for (std::uint64_t at = line.start; at < line.end;) {
    const std::size_t length = style_length(bytes.substr(at, line.end - at));
    if (length > 0) {
      parts.push_back({line.start, at});
      line.start = at + length;
    }
    at += std::max<std::size_t>(length, 1);
  }
  parts.push_back(line);
  return parts;
}

}  // namespace subrip
