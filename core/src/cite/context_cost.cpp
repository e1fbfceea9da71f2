#include "cite/context_cost.hpp"

#include <algorithm>
#include <string>

#include "cite/approximate.hpp"
#include "cite/match_text.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

constexpr std::size_t telling_length = 12;
// Context beyond the near part costs little, however wrong: the next section may have been moved.
constexpr std::size_t most_far_cost = 6;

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

std::size_t side_cost(std::string_view context, std::string_view text, std::size_t at) {
  const std::size_t whole = cost_after(context, text, at);
  if (whole <= most_far_cost) return whole;
  return std::min(whole, cost_after(context.substr(0, near_context), text, at) + most_far_cost);
}

}  // namespace

ContextCost context_cost(std::string_view prefix, std::string_view suffix, std::string_view text,
                         Slice slice) {
  // The prefix is the same question, asked of the text backwards.
  const Slice before{slice.start - std::min(slice.start, prefix.size() + insertion_reach),
                     std::min(slice.start + telling_length, text.size())};
  return {side_cost(reversed(prefix), reversed(before.of(text)), before.end - slice.start),
          side_cost(suffix, text, slice.end)};
}

bool looks_inserted(std::string_view lead, std::string_view gap) {
  return common_end(words_of(lead), words_of(gap)) < telling_length;
}

std::size_t common_start(std::string_view a, std::string_view b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

std::size_t common_end(std::string_view a, std::string_view b) {
  return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

}  // namespace verbatim
