#include "unread.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <verbatim/remedy.hpp>

#include "flags.hpp"
#include "progress.hpp"

namespace verbatim::cli {
namespace {

// For the causes whose messages differ from one source to the next, or give no advice.
constexpr auto words_for_causes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"not-recognized", "it is text of no known format; give --fallback plain to read it as it is"},
    {"not-utf8", "it is not UTF-8; if it is text, give --encoding auto"},
    {"utf16-bom", "it is in UTF-16; give --encoding auto"},
    {"nul-byte", "it is binary data of no known format; export it as PDF or as text"},
    {"encrypted", "it needs a password; save a copy without one"},
    {"malformed", "it is damaged; get it again, or open it in its program and save a copy"},
    {"damaged-member", "it is damaged or cut off; get it again, or the archive that it is in"},
    {"limit-exceeded", "it is over a limit; the message above says which --limit to raise"},
});

std::string cause_of(const Error& problem) {
  if (problem.kind() == ErrorKind::plugin) return "its plugin failed, as the message above says";
  const std::string_view message = problem.what();
  const Value* reason = problem.details().find("reason");
  if (reason != nullptr && message.starts_with("it looks like")) return std::string(message);
  if (problem.code() == "no-text") return std::string(message);
  const std::string code = reason != nullptr ? reason->string() : problem.code();
  for (const auto& [known, words] : words_for_causes) {
    if (known == code) return std::string(words);
  }
  return reason != nullptr ? std::string(message) : code + ", as the message above says";
}

}  // namespace

bool is_no_document(const Error& decline) {
  const Value* reason = decline.details().find("reason");
  return decline.code() == "opaque" || (reason != nullptr && *reason == Value("picture"));
}

void Unread::note_depth(const Outcome& outcome) {
  const std::optional<Outcome> last = std::exchange(opaque_, std::nullopt);
  if (last && outcome.depth <= last->depth) count(*last);
}

void Unread::add(const Outcome& outcome) {
  note_depth(outcome);
  using enum Outcome::Status;
  const bool is_read_now = outcome.status != unchanged && outcome.status != retired;
  if (!outcome.problem || !is_read_now || outcome.status == failed) return;
  const ErrorKind kind = outcome.problem->kind();
  if (outcome.status != left_inside && kind != ErrorKind::decline && kind != ErrorKind::plugin)
    return;
  if (outcome.problem->code() == "opaque") {
    opaque_ = {.source = outcome.source, .problem = outcome.problem, .depth = outcome.depth};
  } else {
    count(outcome);
  }
}

void Unread::count(const Outcome& outcome) {
  constexpr std::size_t most_names = 3;
  Cause& cause = causes_[cause_of(*outcome.problem)];
  if (cause.count++ == 0 && outcome.problem->code() == "opaque") {
    cause.first_message = outcome.problem->what();
  }
  if (cause.first_names.size() < most_names) cause.first_names.push_back(outcome.source);
}

void Unread::print(const StoreSession& session) {
  if (const auto last = std::exchange(opaque_, std::nullopt)) count(*last);
  if (causes_.empty()) return;
  std::vector<std::pair<std::string, Cause>> causes(causes_.begin(), causes_.end());
  std::ranges::stable_sort(causes, std::greater(),
                           [](const auto& one) { return one.second.count; });
  std::uint64_t total = 0;
  for (const auto& [words, cause] : causes) total += cause.count;

  session.summarize(fmt::format("Not read: {}, which `verbatim list --unreadable` lists",
                                counted(total, "source")));
  for (const auto& [words, cause] : causes) {
    // One source can be told of in full.
    const bool is_alone = cause.count == 1 && !cause.first_message.empty();
    session.summarize(
        fmt::format("  {:>4}  {}", cause.count,
                    spell_remedies(is_alone ? cause.first_message : words, &as_flag)));
    const std::uint64_t more = cause.count - cause.first_names.size();
    session.summarize(fmt::format("        {}{}", fmt::join(cause.first_names, ", "),
                                  more == 0 ? "" : fmt::format(" and {} more", more)));
  }
}

}  // namespace verbatim::cli
