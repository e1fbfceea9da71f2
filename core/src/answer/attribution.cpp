#include "answer/attribution.hpp"

#include <algorithm>

#include "answer/patterns.hpp"
#include "figure/symbols.hpp"
#include "quote/normalized_text.hpp"
#include "search/words.hpp"
#include "text/boundaries.hpp"
#include "text/character_classes.hpp"
#include "text/url.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Of the words that lead up to a name, such as "as is said in", and of the marks around it.
std::size_t lead_length(std::string_view name) {
  static const RE2 lead(
      R"((?i)^(?:.*["”.)] +)?(?:(?:.*[\s(])?(?:see(?: also)?|cf\.|in|from|per|to|and|via|file|document|sources?|)"
      R"(siehe|vgl\.):? )?[^\pL\pN./]*)");
  return first_match(lead, name, {0, name.size()}).value_or(PatternMatch()).front().end;
}

// A name as it is compared: in lower case, with forward slashes, and without what does not choose
// the document.
std::string comparable_name(std::string_view name) {
  static const RE2 start(R"(^(?:(?:https?|file)://(?:www\.)?|\./))");
  static const RE2 end(R"((?:/?#.*|/)$)");
  if (!is_text(name)) return std::string(name);
  std::string form = normalized(percent_decoded(name), MatchLevel::folded);
  std::ranges::replace(form, '\\', '/');
  if (form.find("://") != std::string::npos || form.find("#page=") != std::string::npos)
    RE2::Replace(&form, end, "");
  RE2::Replace(&form, start, "");
  return form;
}

bool only_leads_up(std::string_view words, const Attribution& attribution) {
  if (words.empty()) return true;
  if (attribution.is_in_prose && is_among(static_cast<unsigned char>(words.back()), U" \"'`*_("))
    return true;
  return lead_length(words) == words.size();
}

bool is_path_named(std::string_view path, const Attribution& attribution) {
  const std::string own = comparable_name(path);
  const std::string given = comparable_name(attribution.name);
  if (given.ends_with('/' + own)) return true;
  // The answer may leave out folders, but not give others.
  for (std::size_t start = 0; start < own.size();) {
    const std::string_view ending = std::string_view(own).substr(start);
    if (given.ends_with(ending) &&
        only_leads_up(given.substr(0, given.size() - ending.size()), attribution)) {
      return true;
    }
    start = std::min(own.find('/', start), own.size()) + 1;
  }
  return false;
}

std::vector<std::string> words_in_title(std::string_view title) {
  std::vector<std::string> all;
  for (Words words(title); words.next();) all.push_back(words.folded());
  return all;
}

bool has_title(const SourceNames& source, std::string_view given) {
  const std::string_view file = source.name.substr(source.name.rfind('/') + 1);
  const std::vector<std::string> words = words_in_title(given);
  return !words.empty() &&
         (words == words_in_title(source.title) || words == words_in_title(file) ||
          words == words_in_title(file.substr(0, file.rfind('.'))));
}

const RE2& pages_pattern() {
  static const RE2 pages(
      R"((?i)(?:\b(?:pp?|pages?|pg|slides?|seiten?)\b|\bS\.)\.?[ =]?(\d{1,6}\b(?: ?(?:-|–|,|and|to|&) ?\d{1,6}\b)*))");
  return pages;
}

std::vector<Slice> pages_in(std::string_view words) {
  static const RE2 range(R"((\d+)(?: ?(?:-|–|to) ?(\d+))?)");
  std::vector<Slice> pages;
  for (const PatternMatch& list : all_matches(pages_pattern(), words, {0, words.size()})) {
    for (const PatternMatch& one : all_matches(range, words, list[1])) {
      const std::size_t first = std::stoul(std::string(one[1].of(words)));
      const std::size_t last =
          one[2].size() > 0 ? std::stoul(std::string(one[2].of(words))) : first;
      pages.push_back({first, std::max(first, last)});
    }
  }
  return pages;
}

Attribution attribution_of(std::string_view name, std::string_view after) {
  Attribution found{name.starts_with("sha256:") ? Attribution::Kind::id : Attribution::Kind::file,
                    std::string(name)};
  const bool is_url = name.find("://") != std::string_view::npos;
  static const RE2 page_fragment("(?i)#page=");
  const std::optional<PatternMatch> fragment = first_match(page_fragment, name, {0, name.size()});
  const std::size_t name_end = fragment ? fragment->front().start : name.size();
  found.written = name.substr(0, name_end);
  found.written.erase(0, lead_length(found.written));
  found.pages = pages_in(name.substr(name_end));
  if (found.pages.empty()) found.pages = pages_in(after);
  static const RE2 roman(R"(\b(?:p\.|page) ?([ivx]+)\b)");
  if (const auto page = first_match(roman, after, {0, after.size()}))
    found.roman_page = (*page)[1].of(after);
  found.is_doubtful =
      found.kind == Attribution::Kind::file && !is_url && !has_document_suffix(name);
  return found;
}

Attribution attribution_without_file(std::string_view words) {
  static const RE2 title(R"(^[\s"“*_—–-]*(.*?)[\s"”*_,;:.(]*$)");
  const std::optional<PatternMatch> pages = first_match(pages_pattern(), words, {0, words.size()});
  const std::optional<PatternMatch> name =
      first_match(title, words, {0, pages ? pages->front().start : words.size()});
  const std::string given(name ? (*name)[1].of(words) : "");
  const bool has_name =
      !given.empty() && !is_listed(normalized(given, MatchLevel::folded), "see on at cf");
  return {has_name ? Attribution::Kind::title : Attribution::Kind::pages,
          given,
          given,
          pages_in(words),
          "",
          true};
}

}  // namespace

std::string target_pattern() {
  return R"((?:sha256:[0-9a-f]{8,64}(?:#\d+-\d+(?:@\d+-\d+)?)?|)"
         R"((?i:https?|file)://(?:[^\s<>()\[\]"”`|]|\([^\s()]*\))*[^\s<>()\[\]"”`|.,;:!?*]|)"
         R"([^\s<>()\[\]"“”'‘’`*,;:|]*[\pL\pN)]\.[A-Za-z][A-Za-z0-9]{1,4}\b(?i:#page=\d+)?))";
}

// Not those of source code or logs, since "Node.js" and "console.log" are more often what an answer
// talks of than where it comes from.
bool has_document_suffix(std::string_view name) {
  static const RE2 suffix(
      R"((?i)\.(?:pdf|doc[xm]?|xls[xbm]?|pp[ts][xm]?|od[tsp]|rtf|epub|)"
      R"(txt|md|mdx|rst|adoc|tex|x?html?|xml|csv|tsv|jsonl?|ya?ml|ipynb|srt|vtt|ics|)"
      R"(eml|msg|mbox|mht|mhtml|png|jpe?g|tiff?|zip|tar|tgz|gz|zst|warc|bin)(?:#.*)?$)");
  return has_match(suffix, name);
}

bool is_called(const SourceNames& source, const Attribution& attribution) {
  switch (attribution.kind) {
    case Attribution::Kind::file:
      return is_path_named(source.name, attribution) ||
             (!source.url.empty() && is_path_named(source.url, attribution));
    case Attribution::Kind::id:
      return source.id.starts_with(attribution.name.substr(0, attribution.name.find('#')));
    case Attribution::Kind::title:
      return has_title(source, attribution.name);
    case Attribution::Kind::pages:
      return true;
  }
  return false;
}

std::vector<Attribution> attributions_in(std::string_view words) {
  static const RE2 link(R"(\[[^\]]*\]\(<?([^()<>]*?(?:\([^()]*\)[^()<>]*?)*)>?(?: "[^"]*")?\))");
  static const RE2 target(target_pattern());
  static const RE2 whole_name(R"(^(?:sha256:|\w+://))");
  std::vector<PatternMatch> targets = all_matches(link, words, {0, words.size()});
  const bool are_links = !targets.empty();
  if (!are_links) targets = all_matches(target, words, {0, words.size()});
  std::vector<Attribution> found;
  for (std::size_t index = 0; index < targets.size(); ++index) {
    const Slice whole = targets[index].front();
    Slice name = are_links ? targets[index][1] : whole;
    if (!are_links && !has_match(whole_name, name.of(words))) {
      // A file's name may have spaces, so it reaches back to the last separator.
      const std::size_t from = index == 0 ? 0 : targets[index - 1].front().end;
      const std::size_t separator = Slice{from, name.start}.of(words).find_last_of(",;:");
      name = trimmed(words,
                     {from + (separator == std::string_view::npos ? 0 : separator + 1), name.end});
    }
    const std::size_t next =
        index + 1 < targets.size() ? targets[index + 1].front().start : words.size();
    found.push_back(
        attribution_of(name.of(words), Slice{are_links ? whole.start : whole.end, next}.of(words)));
  }
  if (!found.empty()) return found;
  Attribution other = attribution_without_file(words);
  if (other.kind == Attribution::Kind::title || !other.pages.empty())
    found.push_back(std::move(other));
  return found;
}

Attribution attribution_named(std::string_view name) {
  static const RE2 with_pages(R"((?i)^(.*?),? \(?(?:pp?\.|pages?|slides?) ?\d[-–\d, ]*\)?$)");
  const std::optional<PatternMatch> parts = first_match(with_pages, name, {0, name.size()});
  const std::size_t end = parts ? (*parts)[1].end : name.size();
  Attribution found = attribution_of(name.substr(0, end), name.substr(end));
  found.written = name.substr(0, end);
  found.is_doubtful = false;
  return found;
}

}  // namespace verbatim
