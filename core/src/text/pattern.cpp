#include "text/pattern.hpp"

#include <re2/re2.h>

#include "text/characters.hpp"
#include "text/normalize.hpp"
#include "text/text_builder.hpp"

namespace verbatim {
namespace {

Error bad_pattern(const std::string& cause) {
  return {ErrorKind::usage, "bad-argument", "--find: the pattern " + cause};
}

// The pattern is normalized as the text was, and white space in it matches any white space.
std::string plain_expression(const std::string& pattern) {
  const auto is_space_at = [&](std::size_t at) {
    while (!is_boundary(pattern, at)) --at;
    return is_white_space(character_at(pattern, at).code);
  };
  const std::string any_space = "\\s+";
  const std::string words = canonical_form(pattern);
  std::string expression = is_space_at(0) ? any_space : "";
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(' ', start), words.size());
    expression += re2::RE2::QuoteMeta(words.substr(start, end - start));
    if (end < words.size() || is_space_at(pattern.size() - 1)) expression += any_space;
    start = end + 1;
  }
  return expression;
}

std::string regular_expression(std::string pattern) {
  std::vector<MapRow> no_map;
  Landmarks no_landmarks;
  normalize(pattern, no_map, no_landmarks);
  return "(?m)" + pattern;
}

}  // namespace

Pattern::Pattern(const Query& query) {
  const std::string pattern = query.argument.value_or("");
  if (pattern.empty()) throw bad_pattern("is empty");
  re2::RE2::Options options(re2::RE2::Quiet);
  options.set_case_sensitive(!query.ignore_case);
  expression_ = std::make_unique<re2::RE2>(
      query.regex ? regular_expression(pattern) : plain_expression(pattern), options);
  if (!expression_->ok()) {
    std::string cause = expression_->error();
    if (const auto flag = cause.find("(?m)"); flag != std::string::npos) cause.erase(flag, 4);
    throw bad_pattern("is not valid: " + cause);
  }
}

Pattern::~Pattern() = default;

void Pattern::find_in(std::string_view text, const std::function<void(Slice)>& take) const {
  const re2::StringPiece all(text.data(), text.size());
  re2::StringPiece match;
  for (std::size_t at = 0; at < text.size();) {
    if (!expression_->Match(all, at, all.size(), re2::RE2::UNANCHORED, &match, 1)) return;
    Slice slice{static_cast<std::size_t>(match.data() - all.data()), 0};
    slice.end = slice.start + match.size();
    // `\C` can match a part of a character.
    while (!is_boundary(text, slice.start)) --slice.start;
    while (!is_boundary(text, slice.end)) ++slice.end;
    at = slice.end;
    if (slice.size() > 0) {
      take(slice);
    } else if (at < text.size()) {
      at += character_at(text, at).size;
    }
  }
}

}  // namespace verbatim
