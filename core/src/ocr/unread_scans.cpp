#include "ocr/unread_scans.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <verbatim/remedy.hpp>

namespace verbatim {
namespace {

// Such as "pages 1-3, 7".
std::string list_of_pages(std::span<const std::uint64_t> pages) {
  std::string list = pages.size() == 1 ? "page " : "pages ";
  for (std::size_t first = 0, last = 0; first < pages.size(); first = ++last) {
    while (last + 1 < pages.size() && pages[last + 1] == pages[last] + 1) ++last;
    list += fmt::format("{}{}", first == 0 ? "" : ", ", pages[first]);
    if (last > first) list += fmt::format("-{}", pages[last]);
  }
  return list;
}

}  // namespace

bool is_failure_of_ocr(const Error& decline) {
  const auto has = [&](std::string_view name, std::string_view value) {
    const Value* detail = decline.details().find(name);
    return detail != nullptr && *detail == Value(value);
  };
  return has("reason", "ocr-missing") || has("reason", "ocr-failed") || has("limit", "pixels") ||
         has("limit", "page-seconds");
}

std::vector<AdapterWarning> warnings_of_failures(const Transcripts& transcripts) {
  std::map<std::string, std::vector<std::uint64_t>> by_cause;
  for (const auto& [page, failure] : transcripts.failures) by_cause[failure.what()].push_back(page);
  std::vector<AdapterWarning> warnings;
  for (const auto& [cause, pages] : by_cause) {
    add_warning(
        warnings,
        {"ocr-failed", fmt::format("OCR has not read {}: {}", list_of_pages(pages), cause), {}});
  }
  return warnings;
}

Error why_no_text(const Error& declined, std::span<const Scan> scans,
                  const Transcripts& transcripts, OcrMode mode) {
  if (!transcripts.failures.empty()) return transcripts.failures.begin()->second;
  const bool is_file = !scans.empty() && scans.front().is_file();
  const auto with = [&](const std::string& message) {
    return Error(ErrorKind::decline, "no-text", message,
                 {{"reason", is_file ? "picture" : "scan"}});
  };
  const auto is_unread = [&](const Scan& scan) {
    return scan.picture != Scan::Picture::none && !transcripts.pages.contains(scan.page);
  };
  if (std::ranges::none_of(scans, is_unread)) return with(declined.what());
  if (scans_due(scans, transcripts, {}).empty()) {
    return with("its picture is as small as an icon; OCR reads those with " +
                mention(Remedy::ocr, "all"));
  }
  const std::string what = is_file ? "it is a picture" : "its pages are pictures";
  if (mode == OcrMode::off) return with(what + ", and OCR is off");
  return with(fmt::format("{} that OCR has not read; {} does that{}", what, mention(Remedy::ingest),
                          is_file ? ", in a web archive with " + mention(Remedy::ocr, "all") : ""));
}

}  // namespace verbatim
