#include "tesseract.hpp"

#include <tesseract/resultiterator.h>

#include <algorithm>
#include <sstream>

namespace verbatim::recognizer {
namespace {

using tesseract::RIL_BLOCK;
using tesseract::RIL_TEXTLINE;
using tesseract::RIL_WORD;

Rect box_at(const tesseract::PageIterator& place, tesseract::PageIteratorLevel level) {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  place.BoundingBox(level, &left, &top, &right, &bottom);
  return Rect::between({1.0 * left, 1.0 * top}, {1.0 * right, 1.0 * bottom});
}

bool is_in_text(const tesseract::PageIterator& place) {
  return !place.Empty(RIL_WORD) && tesseract::PTIsTextType(place.BlockType());
}

// Tesseract turns a block that runs down the page, such as the label of an axis.
double angle_at(const tesseract::PageIterator& place) {
  tesseract::Orientation top = tesseract::ORIENTATION_PAGE_UP;
  tesseract::WritingDirection direction{};
  tesseract::TextlineOrder order{};
  float skew = 0;
  place.Orientation(&top, &direction, &order, &skew);
  return 90.0 * static_cast<int>(top);
}

// Debian's name for it, such as tesseract-ocr-chi-sim for chi_sim.
std::string package_of(std::string language) {
  std::ranges::replace(language, '_', '-');
  return "tesseract-ocr-" + language;
}

}  // namespace

// Of several languages, Tesseract goes on with those that it has.
Tesseract::Tesseract(const std::string& languages) {
  std::vector<std::string> loaded;
  if (api_.Init(nullptr, languages.c_str()) == 0) api_.GetLoadedLanguagesAsVector(&loaded);
  std::istringstream wanted(languages);
  for (std::string language; std::getline(wanted, language, '+');) {
    if (std::ranges::count(loaded, language) > 0) continue;
    throw Failure(ocr_protocol::not_installed, "Tesseract lacks the language '" + language +
                                                   "'; install the package " +
                                                   package_of(language));
  }
}

std::vector<FoundLine> Tesseract::segment(const Pixels& page) {
  api_.SetVariable("tessedit_do_invert", "1");
  api_.SetPageSegMode(tesseract::PSM_AUTO);
  api_.SetImage(page);
  const std::unique_ptr<tesseract::PageIterator> place(api_.AnalyseLayout());
  std::vector<FoundLine> lines;
  Rect last;
  for (bool has_more = place != nullptr; has_more; has_more = place->Next(RIL_WORD)) {
    if (!is_in_text(*place)) continue;
    const Rect word = box_at(*place, RIL_WORD);
    if (lines.empty() || place->IsAtBeginningOf(RIL_TEXTLINE)) {
      lines.push_back({box_at(*place, RIL_TEXTLINE), place->IsAtBeginningOf(RIL_BLOCK)});
    } else {
      lines.back().widest_gap = std::max(lines.back().widest_gap, -last.shared(word).width());
    }
    last = word;
  }
  return lines;
}

std::vector<pages::RecognizedLine> Tesseract::read_segments() {
  if (api_.Recognize(nullptr) != 0) throw Failure(ocr_protocol::failed, "Tesseract has failed");
  const std::unique_ptr<tesseract::ResultIterator> place(api_.GetIterator());
  pages::Transcript found;
  for (bool has_more = place != nullptr; has_more; has_more = place->Next(RIL_WORD)) {
    if (!is_in_text(*place)) continue;
    if (place->IsAtBeginningOf(RIL_TEXTLINE)) found.lines.push_back({angle_at(*place)});
    const std::unique_ptr<const char[]> text(place->GetUTF8Text(RIL_WORD));
    if (text == nullptr) continue;
    found.add_words(
        {.box = box_at(*place, RIL_WORD),
         .text = text.get(),
         .confidence = std::clamp(static_cast<int>(place->Confidence(RIL_WORD)), 0, 100)});
  }
  return std::move(found.lines);
}

std::vector<pages::RecognizedLine> Tesseract::read_as_block(const Pixels& page,
                                                            bool has_light_text) {
  api_.SetVariable("tessedit_do_invert", has_light_text ? "1" : "0");
  api_.SetPageSegMode(tesseract::PSM_SINGLE_BLOCK);
  api_.SetImage(page);
  return read_segments();
}

}  // namespace verbatim::recognizer
