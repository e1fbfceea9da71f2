#include "pages/given_transcripts.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <string>

#include "markup/ascii.hpp"
#include "pages/transcript.hpp"

namespace verbatim::pages {
namespace {

std::string count_of_pages(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " page" : " pages");
}

std::string width_by_height(float width, float height) {
  return std::to_string(std::lround(width)) + " by " + std::to_string(std::lround(height));
}

bool is_in_pixels(const Scan& scan) {
  return scan.kind == Scan::Kind::file || scan.kind == Scan::Kind::icon;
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

// A program may read a larger or smaller copy of a page, or measure in another unit. So the size
// says nothing, but the shape stays, within a unit of rounding on each side.
void require_shape(const Transcript& transcript, const Scan& scan) {
  constexpr double misfit_in_pdf = 0.02;  // Its picture need not fill a page exactly.
  const double stretch =
      (double{transcript.width} / scan.width) / (double{transcript.height} / scan.height);
  const double rounding = 1.0 / transcript.width + 1.0 / transcript.height;
  if (std::abs(stretch - 1) <= rounding + (is_in_pixels(scan) ? 0 : misfit_in_pdf)) return;
  throw plugin::BadArgument(
      "page " + std::to_string(scan.page) + " is " + width_by_height(scan.width, scan.height) +
      " in the source, and " + width_by_height(transcript.width, transcript.height) +
      " in the transcript; so that is of another file, or of a turned or cropped copy");
}

// For one that does not say its size, and so counts the pixels of the picture.
void require_words_within(const Transcript& transcript, const Scan& scan) {
  if (!is_in_pixels(scan)) throw plugin::BadArgument("a page of it does not say its size");
  for (const RecognizedLine& line : transcript.lines) {
    for (const RecognizedWord& word : line.words) {
      if (word.box.middle_x() <= scan.width && word.box.middle_y() <= scan.height) continue;
      throw plugin::BadArgument("it has words outside page " + std::to_string(scan.page) +
                                ", which is " + width_by_height(scan.width, scan.height));
    }
  }
}

// Programs differ in case, in punctuation, and in where they cut words.
std::string bare_letters(std::string_view word) {
  std::string letters;
  for (const char byte : word) {
    const bool is_ascii = static_cast<unsigned char>(byte) < 0x80;
    if (!is_ascii || markup::is_alphanumeric(byte)) letters += markup::to_lower(byte);
  }
  return letters;
}

std::set<std::string> sure_words_of(const layout::Page& page, const PageBytes& bytes) {
  constexpr int least_confidence = 90;
  constexpr std::size_t least_bytes = 5;  // Shorter words are on any page.
  constexpr std::size_t enough = 200;
  std::set<std::string> words;
  for (std::size_t at = 0; at < page.words.size() && words.size() < enough; ++at) {
    if (bytes.words[at].confidence < least_confidence) continue;
    std::string letters = bare_letters(page.text_of(page.words[at]));
    if (letters.size() >= least_bytes) words.insert(std::move(letters));
  }
  return words;
}

// Another reading of a page has nearly all the words that OCR is sure of, and another page of the
// same book has few.
void require_sure_words(const Transcript& transcript, const Scan& scan, const Document& source) {
  constexpr std::size_t least_to_judge = 8;
  const std::set<std::string> sure =
      sure_words_of(source.laid_out.pages[scan.page - 1], source.bytes[scan.page - 1]);
  if (sure.size() < least_to_judge) return;
  std::string letters;
  for (const RecognizedLine& line : transcript.lines) {
    for (const RecognizedWord& word : line.words) letters += bare_letters(word.text);
  }
  const auto shared = static_cast<std::size_t>(std::ranges::count_if(
      sure, [&](const std::string& word) { return letters.find(word) != std::string::npos; }));
  if (2 * shared >= sure.size()) return;
  throw plugin::BadArgument("of " + std::to_string(sure.size()) +
                            " words that OCR has clearly read on page " +
                            std::to_string(scan.page) + ", it has " + std::to_string(shared) +
                            "; so it is of another page or file");
}

// In whole pixels, which must be fine enough for a page that is measured in points.
void scale_to_page(Transcript& transcript, const Scan& scan) {
  constexpr float pixels_per_point = 300.0F / 72;
  const float scale = is_in_pixels(scan) ? 1 : pixels_per_point;
  transcript.scale_to(scale * scan.width, scale * scan.height);
}

}  // namespace

void push_transcripts(const Document& source, plugin::Items& items) {
  if (std::ranges::none_of(source.scans, &Scan::has_picture)) {
    throw plugin::BadArgument("no page of the source has a picture");
  }
  std::vector<Transcript> given = read_either(items.argument().value_or(""));
  const std::vector<const Scan*> meant = pages_meant(source.scans, given.size());
  for (std::size_t at = 0; at < given.size(); ++at) {
    Transcript& transcript = given[at];
    const Scan& scan = *meant[at];
    const bool has_size = transcript.width > 0 && transcript.height > 0;
    if (has_size) require_shape(transcript, scan);
    if (!scan.has_picture) continue;  // All that a reader sees of it is typed.
    if (!has_size) {
      require_words_within(transcript, scan);
      transcript.width = scan.width;
      transcript.height = scan.height;
    }
    require_sure_words(transcript, scan, source);
    scale_to_page(transcript, scan);
    const std::string hocr = write_hocr(transcript);
    items.push({"transcript"}, {{"page", scan.page},
                                {"system", std::string_view(transcript.system)},
                                {"hocr", std::string_view(hocr)}});
  }
}

}  // namespace verbatim::pages
