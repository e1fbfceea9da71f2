// The answer is cut into rows at the ends of its lines. Each row has the cards of its own rulings.
#include "audit/report/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "audit/report/card.hpp"
#include "audit/report/html.hpp"
#include "audit/report/summary.hpp"
#include "report_style.hpp"

namespace verbatim {
namespace report {
namespace {

// `is_audit_output` knows a report by this.
constexpr std::string_view head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Answer audit</title>
)";

// Whole lines of the answer, and the rulings on them.
struct Row {
  Slice slice;
  std::size_t first = 0;
  std::size_t after = 0;
};

// Without the blank lines at its start and the white space at its end. An indent stays.
Slice without_blank_lines(std::string_view answer, Slice slice) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::string_view text = slice.of(answer);
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == text.npos) return {slice.end, slice.end};
  return {slice.start + (text.rfind('\n', first) + 1),
          slice.start + text.find_last_not_of(blanks) + 1};
}

// Lines without a ruling, such as headings, make rows of their own.
std::vector<Row> rows_of(std::string_view answer, std::span<const Ruling> rulings) {
  std::vector<Row> rows;
  std::size_t done = 0;
  const auto add_plain_lines = [&](std::size_t end) {
    const Slice lines = without_blank_lines(answer, {done, end});
    if (lines.size() > 0) rows.push_back({lines});
  };
  for (std::size_t index = 0; index < rulings.size(); ++index) {
    const Slice slice = rulings[index].slice;
    if (index == 0 || slice.start > done) {
      const std::size_t start = answer.substr(0, slice.start).rfind('\n') + 1;
      add_plain_lines(start);
      rows.push_back({{start, start}, index});
    }
    if (slice.end > done) done = std::min(answer.find('\n', slice.end), answer.size());
    rows.back().slice.end = done;
    rows.back().after = index + 1;
  }
  add_plain_lines(answer.size());
  return rows;
}

// The style sheet writes its label, so that a copy of the answer has the answer alone.
std::string pin_of(Verdict verdict, std::size_t number) {
  std::string label = fmt::format("#{}", number);
  if (verdict > Verdict::unverified) label += fmt::format(" {}", words_for(verdict));
  return fmt::format(
      R"(<a id=a{0} href=#q{0} class="badge {1}" data-label="{2}" title="{0} {3}" aria-label="{0} {3}"></a>)",
      number, class_of(verdict), label, words_for(verdict));
}

// That of a quote comes after its closing mark, and after a full stop or a comma there.
std::size_t place_of_pin(std::string_view answer, const Ruling& ruling) {
  std::size_t end = ruling.slice.end;
  if (!ruling.is_quote) return end;
  for (const std::string_view sign : {"\"", "'", "”", "“", "’", "»", "«", "」", ".", ","}) {
    if (answer.substr(end).starts_with(sign)) end += sign.size();
  }
  return end;
}

// A quote may lie within a claim, and then shows its own verdict.
std::string marked_lines(std::string_view answer, const Row& row, std::span<const Ruling> rulings) {
  std::map<std::size_t, std::string> cuts{{row.slice.end, ""}};  // With the pins that stand there.
  for (std::size_t index = row.first; index < row.after; ++index) {
    const Ruling& ruling = rulings[index];
    cuts.try_emplace(ruling.slice.start);
    cuts.try_emplace(ruling.slice.end);
    cuts[place_of_pin(answer, ruling)] += pin_of(ruling.verdict, index + 1);
  }
  std::string html;
  std::vector<std::size_t> open;
  std::size_t next = row.first;
  std::size_t done = row.slice.start;
  for (const auto& [cut, pins] : cuts) {
    std::string words = escaped(Slice{done, cut}.of(answer));
    if (!open.empty()) {
      words = fmt::format("<a href=#q{} tabindex=-1><mark class={}>{}</mark></a>", open.back() + 1,
                          class_of(rulings[open.back()].verdict), words);
    }
    html.append(words).append(pins);
    done = cut;
    for (; next < row.after && rulings[next].slice.start == done; ++next) open.push_back(next);
    std::erase_if(open, [&](std::size_t index) { return rulings[index].slice.end == done; });
  }
  return html;
}

// If there is no room for all, those of failures come first.
Scans scans_of(std::span<const Ruling> rulings) {
  Scans scans;
  for (const bool of_failures : {true, false}) {
    for (const Ruling& ruling : rulings) {
      if ((ruling.verdict > Verdict::unverified) != of_failures) continue;
      for (const SourceMatch* match : shown_for(ruling)) scans.add(*match);
    }
  }
  return scans;
}

std::string body_of(std::string_view answer, std::span<const Ruling> rulings,
                    const ShortNames& names) {
  const Sources sources{names, scans_of(rulings)};
  std::string html = fmt::format("<main>\n<div class=titles><h2>The answer</h2>{}</div>\n",
                                 rulings.empty() ? "" : "<h2>The evidence</h2>");
  for (const Row& row : rows_of(answer, rulings)) {
    html += fmt::format("<section><p class=answer dir=auto>{}</p>\n<div>",
                        marked_lines(answer, row, rulings));
    for (std::size_t index = row.first; index < row.after; ++index)
      html += card_of(rulings[index], index + 1, sources);
    html += "</div></section>\n";
  }
  return html + "</main>\n" + sources.scans.definitions();
}

}  // namespace
}  // namespace report

std::string report_page(std::string_view answer, std::span<const Ruling> rulings,
                        const Tally& tally, const ShortNames& names) {
  return fmt::format("{}<style>\n{}</style>\n{}{}", report::head, report_style,
                     report::summary_of(rulings, tally, names),
                     report::body_of(answer, rulings, names));
}

}  // namespace verbatim
