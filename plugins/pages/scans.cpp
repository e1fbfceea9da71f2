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
