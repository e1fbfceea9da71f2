#include "audit/report/passage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "audit/report/html.hpp"
#include "quote/word_edges.hpp"
#include "text/url.hpp"

namespace verbatim::report {
namespace {

// Such as "page 4 · Fees", "Fees!B7", or "Terms › Fees · paragraph 2". A place is more exact than a
// page, and has its number if that matters.
std::string whereabouts_of(const SourceMatch& match) {
  const Location& location = match.citation.location;
  std::vector<std::string> parts;
  if (!location.place.empty()) {
    parts.push_back(isolated(location.place));
  } else if (location.page != 0) {
    const bool has_boxes = location.boxes && !location.boxes->empty();
    const std::size_t last = has_boxes ? location.boxes->back().page : location.page;
    parts.push_back(last > location.page ? fmt::format("pages {}–{}", location.page, last)
                                         : fmt::format("page {}", location.page));
  }
  std::vector<std::string> headings(match.bearings.headings.size());
  std::ranges::transform(match.bearings.headings, headings.begin(), isolated);
  if (!headings.empty()) parts.push_back(fmt::to_string(fmt::join(headings, " › ")));
  if (match.bearings.paragraph != 0)
    parts.push_back(fmt::format("paragraph {}", match.bearings.paragraph));
  return fmt::to_string(fmt::join(parts, " · "));
}

// How far the words can be trusted.
std::vector<std::string> cautions_of(const Location& location) {
  std::vector<std::string> cautions;
  if (location.is_hidden) cautions.emplace_back("hidden text");
  if (!location.recognition) return cautions;
  cautions.emplace_back("read by OCR");
  if (const std::optional<int> percent = location.recognition->confidence) {
    cautions.back() += fmt::format(", confidence {}%", *percent);
  }
  return cautions;
}

std::string caption_of(const SourceMatch& match, std::string_view remark, const ShortNames& names) {
  const Citation& citation = match.citation;
  std::string name = isolated(names.of(citation.source));
  if (is_web_url(citation.url))
    name = fmt::format(R"(<a href="{}">{}</a>)", escaped(citation.url), name);
  std::string html =
      fmt::format("<cite>{}</cite> <span class=where>{}</span>", name, whereabouts_of(match));
  std::vector<std::string> cautions = cautions_of(citation.location);
  if (!remark.empty()) cautions.emplace_back(remark);
  for (const std::string& caution : cautions) html += " <span class=tag>" + caution + "</span>";
  return html;
}

// Where some words stand in a text, if they do so once and as whole words.
std::optional<Slice> only_place_of(std::string_view words, std::string_view text) {
  std::optional<Slice> found;
  for (std::size_t at = text.find(words); !words.empty() && at != text.npos;
       at = text.find(words, at + 1)) {
    const Slice slice{at, at + words.size()};
    if (with_whole_words(text, slice) != slice) continue;
    if (found) return std::nullopt;
    found = slice;
  }
  return found;
}

// The sentence of a match, with what stands out in it.
class MarkedSentence {
 public:
  MarkedSentence(const SourceMatch& match, std::span<const Difference> differences)
      : text_(match.sentence) {
    const std::string& words = match.citation.target.exact;
    const std::size_t at = text_.find(words);
    if (at != text_.npos && words.size() < text_.size()) cited_ = {at, at + words.size()};
    for (const Difference& difference : differences) {
      if (const std::optional<Slice> place = only_place_of(difference.actual, text_))
        stressed_.push_back(*place);
    }
    std::ranges::sort(stressed_, {}, &Slice::start);
  }

  [[nodiscard]] std::string html_of(Slice part) const {
    const Slice cited = cited_.within(part);
    if (cited.size() == 0) return stressed_in(part);
    return fmt::format("{}<mark>{}</mark>{}", stressed_in({part.start, cited.start}),
                       stressed_in(cited), stressed_in({cited.end, part.end}));
  }

 private:
  [[nodiscard]] std::string stressed_in(Slice rest) const {
    std::string html;
    for (const Slice whole : stressed_) {
      const Slice words = whole.within(rest);
      if (words.size() == 0) continue;
      html +=
          fmt::format("{}<strong>{}</strong>", escaped(Slice{rest.start, words.start}.of(text_)),
                      escaped(words.of(text_)));
      rest.start = words.end;
    }
    return html + escaped(rest.of(text_));
  }

  std::string_view text_;
  Slice cited_;  // Empty if it is all of the sentence.
  std::vector<Slice> stressed_;
};

std::vector<Slice> cells_in(std::string_view row) {
  std::vector<Slice> cells;
  for (std::size_t start = 0; start <= row.size(); start = cells.back().end + 1)
    cells.push_back({start, std::min(row.find('\t', start), row.size())});
  return cells;
}

// A row becomes a table only if it is sure which header each cell is under.
std::string words_of(const SourceMatch& match, std::span<const Difference> differences) {
  const MarkedSentence sentence(match, differences);
  const std::vector<Slice> headers = cells_in(match.header);
  const std::vector<Slice> cells = cells_in(match.sentence);
  const bool is_plain_row = (match.header + match.sentence).find('\n') == std::string::npos;
  if (headers.size() == 1 || headers.size() != cells.size() || !is_plain_row) {
    const std::string header =
        match.header.empty() ? "" : "<small>" + escaped(match.header) + "</small>\n";
    return fmt::format("<blockquote dir=auto>{}{}</blockquote>", header,
                       sentence.html_of({0, match.sentence.size()}));
  }
  std::string html = "<blockquote dir=auto><table><tr>";
  for (const Slice cell : headers) html += "<th>" + escaped(cell.of(match.header));
  html += "<tr>";
  for (const Slice cell : cells) html += "<td>" + sentence.html_of(cell);
  return html + "</table></blockquote>";
}

}  // namespace

std::string passage_of(const SourceMatch& match, std::span<const Difference> differences,
                       std::string_view remark, const Sources& sources) {
  return fmt::format("<figure><figcaption>{}</figcaption>{}{}</figure>\n",
                     caption_of(match, remark, sources.names), words_of(match, differences),
                     sources.scans.cut_of(match));
}

}  // namespace verbatim::report
