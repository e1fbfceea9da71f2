#include "audit/report/card.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "audit/report/html.hpp"

namespace verbatim::report {
namespace {

// A ruling's own reason may name a source by its path, which the page should not give away. Those
// of `misattributed` have only names that the answer gave.
std::string reason_of(const Ruling& ruling) {
  switch (ruling.verdict) {
    case Verdict::unverified:
      return ruling.matches.empty() ? "Nothing like it was found."
                                    : "No rule decides this. Compare it with the evidence.";
    case Verdict::not_found:
      return ruling.is_quote ? "Nothing like it was found." : "One of its figures was not found.";
    case Verdict::clipped:
      return "The words are real, but what was cut from them changes their sense.";
    case Verdict::misattributed:
      return "Its reference is wrong: " + escaped(ruling.reason) + '.';
    case Verdict::outdated:
      return "Only a replaced or retired version has it.";
    case Verdict::unreadable:
      return ruling.is_in_doubt ? escaped(ruling.reason) + '.'
                                : "The source that it names could not be read.";
    default:
      return "";
  }
}

std::string table_of(std::span<const Difference> differences) {
  if (differences.empty()) return "";
  const auto side = [](std::string_view element, std::string_view words) {
    return words.empty() ? "<small>nothing</small>"
                         : fmt::format("<{0}>{1}</{0}>", element, isolated(words));
  };
  std::string html =
      "<table class=differences><tr><th>Difference<th>The answer says<th>The source says";
  for (const auto& [kind, quoted, actual] : differences) {
    html += fmt::format("<tr><td>{}<td>{}<td>{}", name_of(kind), side("del", quoted),
                        side("strong", actual));
  }
  return html + "</table>\n";
}

std::string note(std::string_view label, const std::vector<std::string>& items) {
  if (items.empty()) return "";
  return fmt::format("<p class=note><small>{}</small> {}\n", label, fmt::join(items, ", "));
}

std::string notes_on(const Ruling& ruling) {
  if (!ruling.differences.empty()) return "";
  std::vector<std::string> figures;
  figures.reserve(ruling.figures.size());
  for (const CheckedFigure& figure : ruling.figures) {
    const std::string words = fmt::format("{} ({})", isolated(figure.text), name_of(figure.status));
    figures.push_back(figure.status == FigureStatus::missing ? "<strong>" + words + "</strong>"
                                                             : words);
  }
  std::vector<std::string> missing(ruling.matches.empty() ? 0 : ruling.missing.size());
  for (std::size_t index = 0; index < missing.size(); ++index)
    missing[index] = isolated(ruling.missing[index]);
  return note("Figures:", figures) + note("Not in the evidence:", missing);
}

// The best of today's passages has the differences. The others are folded away.
std::string evidence_of(const Ruling& ruling, const Sources& sources) {
  const std::vector<const SourceMatch*> shown = shown_for(ruling);
  auto next = shown.begin();
  std::string html;
  if (ruling.earlier) html += passage_of(**next++, {}, "earlier version", sources);
  if (next != shown.end()) html += passage_of(**next++, ruling.differences, "", sources);
  if (next != shown.end()) {
    html += fmt::format("<details><summary>More evidence ({})</summary>", shown.end() - next);
    for (; next != shown.end(); ++next) html += passage_of(**next, {}, "", sources);
    html += "</details>\n";
  }
  if (ruling.is_quote && ruling.matches.size() > 1)
    html += "<p class=note><small>These words stand in other places too.</small>\n";
  return html;
}

}  // namespace

std::vector<const SourceMatch*> shown_for(const Ruling& ruling) {
  std::vector<const SourceMatch*> shown;
  if (ruling.earlier) shown.push_back(&*ruling.earlier);
  if (ruling.nearest) shown.push_back(&*ruling.nearest);
  for (const SourceMatch& match : ruling.matches) {
    shown.push_back(&match);
    if (ruling.is_quote) break;
  }
  return shown;
}

std::string card_of(const Ruling& ruling, std::size_t number, const Sources& sources) {
  std::string html =
      fmt::format("<article id=q{0} class={1}><h3><a href=#a{0}>{2} {3}</a></h3>\n", number,
                  class_of(ruling.verdict), badge(ruling.verdict, number), excerpt_of(ruling));
  if (const std::string reason = reason_of(ruling); !reason.empty()) html += "<p>" + reason + '\n';
  html += table_of(ruling.differences) + notes_on(ruling);
  html += evidence_of(ruling, sources);
  return html + "</article>\n";
}

}  // namespace verbatim::report
