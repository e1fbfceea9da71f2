// Writes the hOCR that a store keeps. Citations count its bytes, so it has a line for each word.
#include <cmath>

#include "pages/transcript.hpp"

namespace verbatim::pages {
namespace {

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char byte : text) {
    if (byte == '&') {
      markup += "&amp;";
    } else if (byte == '<') {
      markup += "&lt;";
    } else if (byte == '>') {
      markup += "&gt;";
    } else if (static_cast<unsigned char>(byte) >= ' ') {
      markup += byte;
    }
  }
  return markup;
}

std::string bbox(const Rect& box) {
  std::string property = "bbox";
  for (const float edge : {box.x0, box.y0, box.x1, box.y1}) {
    property += ' ' + std::to_string(std::max(std::lround(edge), 0L));
  }
  return property;
}

// hOCR counts against the clock.
std::string textangle(double clockwise) {
  constexpr long full_turn = 3600;
  const long tenths = (std::lround(-10 * clockwise) % full_turn + full_turn) % full_turn;
  if (tenths == 0) return "";
  return "; textangle " + std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

void write_line(const RecognizedLine& line, std::string& hocr) {
  if (line.words.empty()) return;
  Rect box = line.words.front().box;
  for (const RecognizedWord& word : line.words) box = box.joined(word.box);
  hocr += "<span class='ocr_line' title='" + bbox(box) + textangle(line.angle) + "'>\n";
  for (const RecognizedWord& word : line.words) {
    hocr += " <span class='ocrx_word' title='" + bbox(word.box);
    if (word.confidence) hocr += "; x_wconf " + std::to_string(*word.confidence);
    hocr += "'>";
    hocr += word.is_bold ? "<strong>" + escaped(word.text) + "</strong>" : escaped(word.text);
    hocr += "</span>\n";
  }
  hocr += "</span>\n";
}

}  // namespace

std::string write_hocr(const Transcript& transcript) {
  std::string hocr = R"(<!DOCTYPE html>
<html xmlns='http://www.w3.org/1999/xhtml'>
<head>
<title>Transcript</title>
<meta charset='utf-8'/>
<meta name='ocr-system' content='verbatim'/>
<meta name='ocr-capabilities' content='ocr_page ocr_line ocrx_word ocr_separator ocr_noise ocrp_wconf'/>
</head>
<body>
)";
  hocr += "<div class='ocr_page' title='" + bbox({0, 0, transcript.width, transcript.height});
  hocr += transcript.is_of_damaged_picture ? "; x_damaged 1'>\n" : "'>\n";
  for (const RecognizedLine& line : transcript.lines) write_line(line, hocr);
  for (const Rect& rule : transcript.rules) {
    hocr += "<div class='ocr_separator' title='" + bbox(rule) + "'></div>\n";
  }
  for (const Rect& box : transcript.illegible) {
    hocr += "<div class='ocr_noise' title='" + bbox(box) + "'></div>\n";
  }
  return hocr + "</div>\n</body>\n</html>\n";
}

}  // namespace verbatim::pages
