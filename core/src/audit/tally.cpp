#include "audit/tally.hpp"

#include <fmt/format.h>

#include <array>

namespace verbatim {
namespace {

constexpr std::size_t most_unreadable_in_message = 5;
constexpr std::size_t most_unreadable_listed = 100;

// " (1 altered, 2 not-found)", of the verdicts from `first` to `last`.
std::string breakdown(const Tally& tally, Verdict first, Verdict last) {
  std::string words;
  for (const auto& [verdict, count] : tally.counts) {
    if (verdict < first || verdict > last) continue;
    words += fmt::format("{}{} {}", words.empty() ? " (" : ", ", count, name_of(verdict));
  }
  return words.empty() ? words : words + ')';
}

std::string unreadable_in_words(const std::map<std::string, Error>& unreadable) {
  std::string words;
  std::size_t count = 0;
  for (const auto& [name, cause] : unreadable) {
    if (count == most_unreadable_in_message)
      return words + fmt::format(" and {} more", unreadable.size() - count);
    words += (count == 0 ? "; could not read " : ", ") + name;
    ++count;
  }
  return words;
}

}  // namespace

Tally::Tally(std::span<const Ruling> rulings, std::map<std::string, Error> unreadable_sources,
             bool is_strict)
    : unreadable(std::move(unreadable_sources)) {
  for (const Ruling& ruling : rulings) {
    ++counts[ruling.verdict];
    if (ruling.is_quote) {
      ++quotes;
    } else {
      ++claims;
    }
    if (ruling.verdict < Verdict::unverified) {
      ++confirmed;
    } else if (ruling.verdict > Verdict::unverified) {
      ++failed;
    } else {
      ++unverified;
      if (ruling.has_found_figure()) ++with_figures;
    }
  }
  if (confirmed + with_figures > 0) outcome = AuditOutcome::confirmed;
  if (failed > 0 || (is_strict && unverified > 0)) outcome = AuditOutcome::failed;
}

std::string Tally::counts_in_words() const {
  if (quotes + claims == 0) return "nothing confirmed, since there is nothing to check";
  return fmt::format(
      "{} of {} confirmed{}; {} unverified{}; {} failed{}", confirmed, quotes + claims,
      breakdown(*this, Verdict::quoted, Verdict::matched), unverified,
      with_figures > 0 ? fmt::format(" ({} with figures that were found)", with_figures) : "",
      failed, breakdown(*this, Verdict::altered, Verdict::unreadable));
}

Record record_of(const Tally& tally) {
  constexpr std::array<std::string_view, 4> outcomes{"confirmed", "failed", "", "unconfirmed"};
  List unreadable;
  for (const auto& [name, cause] : tally.unreadable) {
    if (unreadable.size() == most_unreadable_listed) break;
    unreadable.emplace_back(cause.record_for(name));
  }
  return {{"outcome", outcomes.at(static_cast<std::size_t>(tally.outcome))},
          {"message", tally.counts_in_words() + unreadable_in_words(tally.unreadable)},
          {"quotes", tally.quotes},
          {"claims", tally.claims},
          {"confirmed", tally.confirmed},
          {"unverified", tally.unverified},
          {"unverifiedWithFigures", tally.with_figures},
          {"failed", tally.failed},
          {"unreadableCount", tally.unreadable.size()},
          {"unreadable", std::move(unreadable)}};
}

}  // namespace verbatim
