#include "ocr/scans.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>

namespace verbatim {
namespace {

double real_in(const ItemList& list, const ItemList::Item& item, std::string_view name) {
  const ItemList::Field* field = list.find(item, name, VERBATIM_FIELD_REAL);
  return field != nullptr ? std::bit_cast<double>(field->value.start) : 0;
}

Scan::Picture picture_named(std::string_view name) {
  constexpr std::array<std::string_view, 5> names{"none", "page", "file", "icon", "regions"};
  const auto* found = std::ranges::find(names, name);
  return static_cast<Scan::Picture>(found != names.end() ? found - names.begin() : 0);
}

bool is_asked_for(const Scan& scan, OcrMode mode) {
  if (mode == OcrMode::off || scan.picture == Scan::Picture::none) return false;
  return mode == OcrMode::all || scan.picture == Scan::Picture::page ||
         scan.picture == Scan::Picture::file;
}

}  // namespace

std::uint64_t Scan::drawn_pixels() const {
  if (side == 0) return pixels;
  const double shape = std::min(width, height) / std::max({width, height, 1.0});
  const auto longer = static_cast<double>(std::min<std::uint64_t>(side, UINT16_MAX));
  return static_cast<std::uint64_t>(longer * longer * std::clamp(shape, 0.0, 1.0));
}

std::vector<Scan> scans_in(const ItemList& answer) {
  std::vector<Scan> scans;
  for (const ItemList::Item& item : answer.items) {
    const auto real = [&](std::string_view name) { return real_in(answer, item, name); };
    const auto count = [&](std::string_view name) {
      return static_cast<std::uint64_t>(answer.integer(item, name).value_or(0));
    };
    if (answer.names[item.kind] == "scan") {
      scans.push_back({count("page"), picture_named(answer.string(item, "picture")), real("width"),
                       real("height"), count("pixels"), count("side")});
    } else if (!scans.empty()) {
      scans.back().regions.push_back({real("x0"), real("y0"), real("x1"), real("y1")});
    }
  }
  return scans;
}

std::vector<Scan> scans_due(std::span<const Scan> all, const Transcripts& known,
                            const OcrOptions& options) {
  std::vector<Scan> due;
  for (const Scan& scan : all) {
    if (!is_asked_for(scan, options.mode)) continue;
    const auto kept = known.pages.find(scan.page);
    const bool will_do = kept != known.pages.end() &&
                         (options.languages.empty() || is_given_by_user(kept->second.made_by) ||
                          kept->second.made_by.ends_with(maker_of_transcript("", options)));
    if (!will_do) due.push_back(scan);
  }
  return due;
}

std::string languages_of(const OcrOptions& options) {
  if (options.languages.empty()) return "eng";
  std::string languages = options.languages;
  std::ranges::replace(languages, ',', '+');
  const bool are_names = std::ranges::all_of(languages,
                                             [](unsigned char c) {
                                               return std::isalnum(c) != 0 || c == '_' || c == '+';
                                             }) &&
                         ('+' + languages + '+').find("++") == std::string::npos;
  if (are_names) return languages;
  throw Error(ErrorKind::usage, "usage",
              fmt::format("the languages of OCR are Tesseract's names, such as deu or eng+fra, not "
                          "'{}'",
                          options.languages));
}

std::string maker_of_transcript(std::string_view program, const OcrOptions& options) {
  return fmt::format("{} -l {}", program, languages_of(options));
}

OcrMode ocr_mode_named(std::string_view name) {
  if (name == "auto") return OcrMode::automatic;
  if (name == "all") return OcrMode::all;
  if (name == "off") return OcrMode::off;
  throw Error(ErrorKind::usage, "usage", fmt::format("OCR is auto, all or off, not '{}'", name));
}

}  // namespace verbatim
