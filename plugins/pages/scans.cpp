#include "pages/scans.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "pages/recognized_lines.hpp"

namespace verbatim::pages {
namespace {

std::string name_of_transcript(const Scan& scan) {
  return "transcript/" + std::to_string(scan.page);
}

std::uint32_t part_of(const Scan& scan) { return last_own_part + scan.page; }

std::string_view declare(const Scan& scan, std::string_view hocr, plugin::Output& output) {
  return output.declare({part_of(scan), name_of_transcript(scan), scan.stored, hocr, "utf-8"})
      .content;
}

std::string count_of_pages(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " page" : " pages");
}

std::vector<Transcript> read_either(std::string_view text) try {
  std::vector<Transcript> pages = read_alto(text);
  if (pages.empty()) pages = read_hocr(text);
  if (pages.empty()) throw plugin::BadArgument("it has no page of hOCR or ALTO");
  return pages;
} catch (const plugin::Decline& decline) {
  throw plugin::BadArgument(decline.what());
}

// Programs number pages from 0, from 1, or not at all. So only their count tells which are meant.
std::vector<const Scan*> pages_meant(std::span<const Scan> scans, std::size_t count) {
  std::vector<const Scan*> meant;
  for (const Scan& scan : scans) {
    if (count == scans.size() || scan.kind == Scan::Kind::page) meant.push_back(&scan);
  }
  if (meant.size() == count) return meant;
  std::string message =
      "it has " + count_of_pages(count) + ", and the source " + std::to_string(scans.size());
  if (!meant.empty()) message += ", or " + std::to_string(meant.size()) + " that are pictures";
  throw plugin::BadArgument(message);
}

// In whole pixels, which must be fine enough for a page that is measured in points.
void fit(Transcript& transcript, const Scan& scan) {
  const bool is_in_pixels = scan.kind == Scan::Kind::file || scan.kind == Scan::Kind::icon;
  if (transcript.width <= 0 || transcript.height <= 0) {
    if (!is_in_pixels) throw plugin::BadArgument("a page of it does not say its size");
    transcript.width = scan.width;
    transcript.height = scan.height;
  }
  constexpr float pixels_per_point = 300.0F / 72;
  const float scale = is_in_pixels ? 1 : pixels_per_point;
  transcript.scale_to(scale * scan.width, scale * scan.height);
}

}  // namespace

void push_scans(std::span<const Scan> scans, plugin::Items& items) {
  constexpr std::array<std::string_view, 5> kinds{"none", "page", "file", "icon", "regions"};
  for (const Scan& scan : scans) {
    items.push({"scan"}, {{"page", scan.page},
                          {"picture", kinds.at(static_cast<std::size_t>(scan.kind))},
                          {"width", double{scan.width}},
                          {"height", double{scan.height}},
                          {"pixels", scan.pixels},
                          {"side", scan.side}});
    for (const Rect& box : scan.regions) {
      items.push({"region"}, {{"x0", double{box.x0}},
                              {"y0", double{box.y0}},
                              {"x1", double{box.x1}},
                              {"y1", double{box.y1}}});
    }
  }
}

void push_transcripts(std::span<const Scan> scans, plugin::Items& items) {
  if (std::ranges::none_of(scans, &Scan::has_picture)) {
    throw plugin::BadArgument("no page of the source has a picture");
  }
  std::vector<Transcript> given = read_either(items.argument().value_or(""));
  const std::vector<const Scan*> meant = pages_meant(scans, given.size());
  for (std::size_t at = 0; at < given.size(); ++at) {
    if (!meant[at]->has_picture) continue;  // All that a reader sees of it is typed.
    fit(given[at], *meant[at]);
    const std::string hocr = write_hocr(given[at]);
    items.push({"transcript"}, {{"page", meant[at]->page},
                                {"system", std::string_view(given[at].system)},
                                {"hocr", std::string_view(hocr)}});
  }
}

bool add_transcript(const Transcript& transcript, const Scan& scan, Document& document) {
  const bool has_words = add_recognized_lines(
      transcript, part_of(scan), document.laid_out.pages.back(), document.bytes.back());
  const auto warn = [&](std::string_view code, const std::string& what) {
    document.warnings.add(code, "page " + std::to_string(scan.page) + what, scan.stored);
  };
  if (transcript.is_of_damaged_picture || scan.is_cut_short) {
    warn("damaged-stream", ": its picture is damaged, so words may be missing or wrong");
  }
  if (!has_words && scan.kind != Scan::Kind::regions) {
    warn("page-without-text", " is a picture in which OCR finds no words");
  } else if (const std::size_t count = transcript.illegible.size(); count > 0) {
    warn("illegible-text",
         ": OCR cannot make out " + std::to_string(count) +
             (count == 1 ? " line, which is left out" : " lines, which are left out"));
  }
  return has_words;
}

const plugin::Transcript* Transcripts::find(const Scan& scan) const {
  const auto found = std::ranges::lower_bound(all_, scan.page, {}, &plugin::Transcript::page);
  return found != all_.end() && found->page == scan.page ? &*found : nullptr;
}

std::optional<Transcript> Transcripts::read(const Scan& scan, plugin::Output& output) const {
  const plugin::Transcript* kept = find(scan);
  if (kept == nullptr) return std::nullopt;
  std::vector<Transcript> pages = read_hocr(declare(scan, kept->hocr, output));
  if (pages.size() != 1 || pages.front().width < 1 || pages.front().height < 1) {
    throw plugin::Decline("malformed", name_of_transcript(scan) + " is not hOCR of one page");
  }
  Transcript& transcript = pages.front();
  transcript.scale_to(scan.width, scan.height);
  return std::move(transcript);
}

void Transcripts::push_part(const Scan& scan, plugin::Items& items) const {
  const plugin::Transcript* kept = find(scan);
  if (kept == nullptr) return;
  const std::string name = name_of_transcript(scan);
  if (items.argument()) {
    if (*items.argument() != name) return;
    declare(scan, kept->hocr, items);
  }
  items.push({.kind = "part", .span = scan.stored, .is_container = true},
             {{"name", std::string_view(name)}, {"byteLength", kept->hocr.size()}});
}

}  // namespace verbatim::pages
