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

std::string badge(const Record& verdict, std::size_t number) {
  const std::string& name = verdict["verdict"].string();
  return fmt::format(R"(<b class="verdict">{} {}</b>)", number,
                     name == "not-found" ? "not found" : name);
}

std::string table_of(const List& differences) {
  std::string html = "<table><tr><th>Difference<th>The answer says<th>The source says";
  for (const Value& difference : differences) {
    html +=
        fmt::format("<tr><td>{}<td><bdi>{}</bdi><td><bdi>{}</bdi>", difference["kind"].string(),
                    escaped(difference["quoted"].string()), escaped(difference["actual"].string()));
  }
  return html + "</table>\n";
}

std::string source_of(const Record& citation, std::string_view sentence) {
  const std::string& words = citation["target"]["selector"].list().front()["exact"].string();
  const std::size_t at = std::min(sentence.find(words), sentence.size());
  const std::string_view rest = sentence.substr(at);
  std::string name = escaped(name_to_share(citation["source"].string()));
  if (const Value* url = citation.find("url"); url != nullptr && is_web_url(url->string())) {
    name = fmt::format(R"(<a href="{}">{}</a>)", escaped(url->string()), name);
  }
  if (const Value* page = citation.find("page")) name += fmt::format(", page {}", page->integer());
  if (const Value* place = citation.find("place")) name += ", " + escaped(place->string());
  return fmt::format("<p><small>In {}:</small><p class=words>{}<mark>{}</mark>{}\n", name,
                     escaped(sentence.substr(0, at)), escaped(rest.substr(0, words.size())),
                     escaped(rest.substr(std::min(words.size(), rest.size()))));
}

std::string section_of(const Record& verdict, std::size_t number) {
  std::string html = fmt::format("<section id=q{} class={}><p>{}<p class=words>“{}”\n", number,
                                 verdict["verdict"].string(), badge(verdict, number),
                                 escaped(verdict["quote"].string()));
  if (const Value* citations = verdict.find("citations")) {
    html += source_of(citations->list().front().record(), verdict["sentence"].string());
  } else if (const Value* nearest = verdict.find("nearest")) {
    html += table_of(verdict["differences"].list());
    html += source_of(nearest->record(), verdict["sentence"].string());
  } else {
    html += "<p><small>No source has anything like it.</small>";
  }
  return html + "</section>\n";
}

}  // namespace

std::string report_page(std::string_view answer, std::span<const AnswerQuote> quotes,
                        std::span<const Record> verdicts) {
  const auto quoted = std::ranges::count_if(
      verdicts, [](const Record& verdict) { return verdict["verdict"].string() == "quoted"; });
  std::string page = fmt::format(
      "{}<h1>Quotes that are in the sources: {} of {}</h1>\n<h2>The answer</h2>\n<div "
      "class=answer>",
      page_head, quoted, verdicts.size());
  std::string sections;
  std::size_t done = 0;
  for (std::size_t i = 0; i < quotes.size(); ++i) {
    const Slice slice = quotes[i].slice;
    page += escaped(Slice{done, slice.start}.of(answer));
    page += fmt::format(R"(<a href="#q{}" class={}><mark>{}</mark> {}</a>)", i + 1,
                        verdicts[i]["verdict"].string(), escaped(slice.of(answer)),
                        badge(verdicts[i], i + 1));
    sections += section_of(verdicts[i], i + 1);
    done = slice.end;
  }
  return page + escaped(answer.substr(done)) + "</div>\n<h2>Its quotes</h2>\n" + sections;
}

}  // namespace verbatim
