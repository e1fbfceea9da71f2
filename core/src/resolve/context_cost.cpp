#include "resolve/context_cost.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "quote/approximate_matcher.hpp"
#include "quote/substrings.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

constexpr std::size_t significant_length = 12;
// After a difference, context and text are in step again once so many bytes agree.
constexpr std::size_t after_typo = 6;
constexpr std::size_t after_insertion = 16;
// What each such stretch of the far context costs if it is not there at all.
constexpr std::size_t missing_cost = 3;
constexpr std::size_t far_reach = 1024;

std::string_view words_of(std::string_view text) {
  return trimmed(text, {0, text.size()}).of(text);
}

// The edits that it takes for `context` to stand at `at`.
std::size_t cost_after(std::string_view context, std::string_view text, std::size_t at) {
  context = words_of(context);
  at = std::min(text.find_first_not_of(blanks, at), text.size());
  const std::size_t same = common_start(context, text.substr(at));
  context.remove_prefix(same);
  if (context.empty()) return 0;
  const std::string_view reach = text.substr(at + same, insertion_reach + context.size());
  const std::size_t edits = distance_to_start(context, reach);
  // An inserted paragraph brings its own white space.
  const std::string_view rest = context.substr(context.find_first_not_of(blanks));
  const std::size_t gap = edits > insertion_cost ? find_text(reach, rest) : reach.npos;
  const bool is_pushed_away =
      gap != reach.npos && looks_inserted(text.substr(0, at + same), reach.substr(0, gap));
  return is_pushed_away ? insertion_cost : edits;
}

// The bytes of context and of text that one wrong, missing or extra byte takes up, if that is what
// they start with.
std::optional<std::pair<std::size_t, std::size_t>> typo_in(std::string_view context,
                                                           std::string_view text) {
  for (const auto& [ours, theirs] : {std::pair{1U, 1U}, {1U, 0U}, {0U, 1U}}) {
    if (theirs <= text.size() &&
        text.substr(theirs).starts_with(context.substr(ours, after_typo))) {
      return std::pair{ours, theirs};
    }
  }
  return std::nullopt;
}

// The edits beyond the near part. A typo or an inserted paragraph costs one, and the other words
// that surround a twin cost more.
std::size_t far_cost(std::string_view context, std::string_view text) {
  std::size_t cost = 0;
  bool is_in_step = false;
  context.remove_prefix(std::min(near_context, context.size()));
  while (context.size() >= after_insertion) {
    const std::size_t same = is_in_step ? common_start(context, text) : 0;
    const auto typo = is_in_step && same == 0 ? typo_in(context, text) : std::nullopt;
    if (same > 0 || typo) {
      context.remove_prefix(typo ? typo->first : same);
      text.remove_prefix(typo ? typo->second : same);
      cost += typo ? 1 : 0;
      continue;
    }
    // An inserted paragraph brings its own white space.
    const std::size_t space = is_blank(context.front()) ? 1 : 0;
    const std::size_t found =
        find_text(text.substr(0, far_reach), context.substr(space, after_insertion));
    if (found == std::string_view::npos) {
      cost += missing_cost;
      context.remove_prefix(after_insertion);
    } else {
      cost += is_in_step ? insertion_cost : 0;
      context.remove_prefix(space);
      text.remove_prefix(found);
    }
    is_in_step = found != std::string_view::npos;
  }
  return cost;
}

SideCost side_cost(std::string_view context, std::string_view text, std::size_t at) {
  return {cost_after(context.substr(0, near_context), text, at),
          far_cost(context, text.substr(at))};
}

}  // namespace

ContextCost context_cost(std::string_view prefix, std::string_view suffix, std::string_view text,
                         Slice slice) {
  // The prefix is the same question, asked of the text backwards.
  const Slice before{slice.start - std::min(slice.start, prefix.size() + insertion_reach),
                     std::min(slice.start + significant_length, text.size())};
  return {side_cost(reversed(prefix), reversed(before.of(text)), before.end - slice.start),
          side_cost(suffix, text, slice.end)};
}

bool looks_inserted(std::string_view lead, std::string_view gap) {
  return common_end(words_of(lead), words_of(gap)) < significant_length;
}

}  // namespace verbatim
