#include "audit/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/url.hpp"

namespace verbatim {
namespace {

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Quote audit</title>
<style>
:root { color-scheme: light dark; font: 15px/1.55 system-ui, sans-serif; }
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h2 { font-size: 1rem; margin-top: 2rem; }
.answer, .words { white-space: pre-wrap; unicode-bidi: plaintext; }
.answer a { color: inherit; text-decoration: none; }
.quoted { --hue: #1a9850; } .altered { --hue: #e08a00; } .not-found { --hue: #d73027; }
mark { color: inherit; background: color-mix(in srgb, var(--hue) 25%, transparent); }
.verdict { padding: 0 .4em; border: 1px solid var(--hue); border-radius: 4px; font-size: .8em; }
section { margin: 1rem 0; padding: .1rem 1rem; border-left: 4px solid var(--hue); }
section:target { background: #8881; }
th, td { padding: .1rem 1.5rem .1rem 0; text-align: start; }
small, th { opacity: .75; font-size: .85em; font-weight: normal; }
</style>
)";

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text) {
    const bool is_control = c >= 0 && c < ' ' && c != '\n' && c != '\t' && c != '\r';
    if (c == '&' || c == '<' || c == '"') {
      html += fmt::format("&#{};", static_cast<int>(c));
    } else {
      html += is_control ? ' ' : c;
    }
  }
  return html;
}

std::string badge(Verdict verdict, std::size_t number) {
  return fmt::format(R"(<b class="verdict">{} {}</b>)", number,
                     verdict == Verdict::not_found ? "not found" : name_of(verdict));
}

std::string table_of(std::span<const Difference> differences) {
  std::string html = "<table><tr><th>Difference<th>The answer says<th>The source says";
  for (const auto& [kind, quoted, actual] : differences) {
    html += fmt::format("<tr><td>{}<td><bdi>{}</bdi><td><bdi>{}</bdi>", name_of(kind),
                        escaped(quoted), escaped(actual));
  }
  return html + "</table>\n";
}

std::string source_of(const SourceMatch& match) {
  const Citation& citation = match.citation;
  const std::string& words = citation.target.exact;
  const std::string_view sentence = match.sentence;
  const std::size_t at = std::min(sentence.find(words), sentence.size());
  const std::string_view rest = sentence.substr(at);
  std::string name = escaped(name_to_share(citation.source));
  if (is_web_url(citation.url)) {
    name = fmt::format(R"(<a href="{}">{}</a>)", escaped(citation.url), name);
  }
  if (citation.location.page != 0) name += fmt::format(", page {}", citation.location.page);
  if (!citation.location.place.empty()) name += ", " + escaped(citation.location.place);
  return fmt::format("<p><small>In {}:</small><p class=words>{}<mark>{}</mark>{}\n", name,
                     escaped(sentence.substr(0, at)), escaped(rest.substr(0, words.size())),
                     escaped(rest.substr(std::min(words.size(), rest.size()))));
}

std::string section_of(const QuoteVerdict& verdict, std::size_t number) {
  std::string html = fmt::format("<section id=q{} class={}><p>{}<p class=words>“{}”\n", number,
                                 name_of(verdict.verdict), badge(verdict.verdict, number),
                                 escaped(verdict.quote.text));
  if (verdict.verdict == Verdict::altered) html += table_of(verdict.matches.front().differences);
  if (verdict.matches.empty()) {
    html += "<p><small>No source has anything like it.</small>";
  } else {
    html += source_of(verdict.matches.front());
  }
  return html + "</section>\n";
}

}  // namespace

std::string report_page(std::string_view answer, std::span<const QuoteVerdict> verdicts) {
  const auto quoted = std::ranges::count(verdicts, Verdict::quoted, &QuoteVerdict::verdict);
  std::string page = fmt::format(
      "{}<h1>Quotes that are in the sources: {} of {}</h1>\n<h2>The answer</h2>\n<div "
      "class=answer>",
      page_head, quoted, verdicts.size());
  std::string sections;
  std::size_t done = 0;
  std::size_t number = 0;
  for (const QuoteVerdict& verdict : verdicts) {
    ++number;
    const Slice slice = verdict.quote.slice;
    page += escaped(Slice{done, slice.start}.of(answer));
    page += fmt::format(R"(<a href="#q{}" class={}><mark>{}</mark> {}</a>)", number,
                        name_of(verdict.verdict), escaped(slice.of(answer)),
                        badge(verdict.verdict, number));
    sections += section_of(verdict, number);
    done = slice.end;
  }
  return page + escaped(answer.substr(done)) + "</div>\n<h2>Its quotes</h2>\n" + sections;
}

}  // namespace verbatim
