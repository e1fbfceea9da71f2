#include "audit/report/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "audit/report/html.hpp"

namespace verbatim::report {
namespace {

constexpr std::size_t most_failures_listed = 20;
constexpr std::size_t most_unreadable_named = 20;

std::string_view headline_of(const Tally& tally) {
  if (tally.quotes + tally.claims == 0) return "This answer has nothing to check";
  if (tally.outcome == AuditOutcome::failed) return "This answer fails its audit";
  if (tally.outcome == AuditOutcome::unconfirmed)
    return "Nothing in this answer could be confirmed";
  return tally.unverified == 0 ? "All that was checked is in the sources"
                               : "A part of this answer is in its sources";
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string lead_of(const Tally& tally) {
  std::vector<std::string> checked;
  if (tally.quotes > 0) checked.push_back(counted(tally.quotes, "quote"));
  if (tally.claims > 0) checked.push_back(counted(tally.claims, "claim"));
  if (checked.empty()) return "No quote or claim in it was checked, so nothing is confirmed.";
  const bool fails_as_strict = tally.outcome == AuditOutcome::failed && tally.failed == 0;
  return fmt::format("{} checked, by words and figures alone. {}", fmt::join(checked, " and "),
                     fails_as_strict ? "The audit is strict, so what is unverified fails."
                                     : "What is unverified may be true or false.");
}

// Such as "1 altered, 2 not found", of the verdicts from `first` to `last`.
std::string counts_between(const Tally& tally, Verdict first, Verdict last) {
  std::vector<std::string> counts;
  for (const auto& [verdict, count] : tally.counts) {
    if (verdict >= first && verdict <= last)
      counts.push_back(fmt::format("{}&nbsp;{}", count, words_for(verdict)));
  }
  return fmt::to_string(fmt::join(counts, ", "));
}

std::string shares_of(const Tally& tally) {
  if (tally.quotes + tally.claims == 0) return "";
  std::string bar;
  std::string counts;
  const auto add = [&](Verdict verdict, std::size_t count, std::string_view detail) {
    if (count > 0)
      bar += fmt::format(R"(<i class={} style="flex:{}"></i>)", class_of(verdict), count);
    counts += fmt::format(R"(<li class="{0}{1}"><b>{2} {0}</b> <small>{3}</small>)",
                          class_of(verdict), count > 0 ? "" : " none", count, detail);
  };
  add(Verdict::quoted, tally.confirmed, counts_between(tally, Verdict::quoted, Verdict::matched));
  add(Verdict::unverified, tally.unverified,
      tally.with_figures > 0 ? fmt::format("{} with figures that were found", tally.with_figures)
                             : "");
  add(Verdict::altered, tally.failed, counts_between(tally, Verdict::altered, Verdict::unreadable));
  return fmt::format("<div class=bar>{}</div>\n<ul id=counts>{}</ul>\n", bar, counts);
}

std::string list_of(std::string_view id, std::string_view title, std::string items,
                    std::size_t left_out) {
  if (items.empty()) return "";
  if (left_out > 0) items += fmt::format("<li>and {} more\n", left_out);
  return fmt::format("<h2>{}</h2>\n<ul id={}>\n{}</ul>\n", title, id, items);
}

std::string failures_of(std::span<const Ruling> rulings, const Tally& tally) {
  std::string items;
  std::size_t count = 0;
  for (std::size_t index = 0; index < rulings.size() && count < most_failures_listed; ++index) {
    const Ruling& ruling = rulings[index];
    if (ruling.verdict <= Verdict::unverified) continue;
    items += fmt::format("<li><a href=#q{}>{} {}</a>\n", index + 1,
                         badge(ruling.verdict, index + 1), excerpt_of(ruling));
    ++count;
  }
  return list_of("failures", "What failed", std::move(items), tally.failed - count);
}

// A decline without its advice, which is not for a reviewer. The message of another error may have
// a whole path in it.
std::string_view why(const Error& cause) {
  if (cause.kind() != ErrorKind::decline) return cause.code();
  const std::string_view message = cause.what();
  return message.substr(0, message.find("; "));
}

std::string unreadable_of(const Tally& tally, const ShortNames& names) {
  std::string items;
  std::size_t count = 0;
  for (const auto& [name, cause] : tally.unreadable) {
    if (count == most_unreadable_named) break;
    items +=
        fmt::format("<li>{} <small>{}</small>\n", isolated(names.of(name)), escaped(why(cause)));
    ++count;
  }
  return list_of("unreadable", "Sources that could not be read", std::move(items),
                 tally.unreadable.size() - count);
}

}  // namespace

std::string summary_of(std::span<const Ruling> rulings, const Tally& tally,
                       const ShortNames& names) {
  return fmt::format("<header>\n<h1>{}</h1>\n<p>{}\n{}{}{}</header>\n", headline_of(tally),
                     lead_of(tally), shares_of(tally), failures_of(rulings, tally),
                     unreadable_of(tally, names));
}

}  // namespace verbatim::report
