#include "office/docx/backdrops.hpp"

#include <charconv>
#include <cstdlib>

#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {
namespace {

using ooxml::names;

// Those that are placed freely, and not as a character of a line.
bool is_placed_drawing(Element element) {
  if (element.name() == names["wp:anchor"]) return true;
  return (is_vml_shape(element) || element.name() == names["v:group"]) &&
         element.attribute("style").value_or("").find("absolute") != std::string::npos;
}

bool is_behind_text(Element drawing) {
  return drawing.flag("behindDoc") == true ||
         drawing.attribute("style").value_or("").find("z-index:-") != std::string::npos;
}

// As a logo does.
bool keeps_to_margin(Element anchor) {
  constexpr std::int64_t margin = 1'143'000;  // An inch and a quarter.
  const Element position = anchor.child(names["wp:positionV"]);
  const std::string written = position.child(names["wp:posOffset"]).text();
  std::int32_t offset = 0;
  std::from_chars(written.data(), written.data() + written.size(), offset);
  const std::int64_t height = anchor.child(names["wp:extent"]).integer("cy").value_or(margin);
  return !written.empty() && position.attribute("relativeFrom") != "margin" &&
         std::abs(std::int64_t{offset}) + height < margin;
}

}  // namespace

bool breaks_page(Element element) {
  switch (element.name()) {
    case names["w:br"]:
      return element.attribute("w:type") == "page";
    case names["w:pageBreakBefore"]:
      return is_on(element);
    default:
      return element.name() == names["w:lastRenderedPageBreak"];
  }
}

Backdrops BackdropSurvey::of_story(Element story) const {
  Backdrops found;
  Element paragraph;
  std::optional<std::uint64_t> section_end;
  for (Element::Range rest = story.descendants(); !rest.empty();) {
    const Element node = rest.take();
    if (node.name() == names["w:p"]) paragraph = node;
    if (breaks_page(node)) found.page_breaks.push_back(node.span().start);
    if (node.name() == names["w:sectPr"]) {
      // A section says at its end how it has started.
      if (section_end && node.child(names["w:type"]).attribute("w:val") != "continuous") {
        found.page_breaks.push_back(*section_end);
      }
      section_end = (paragraph ? paragraph : node).span().end;
      rest.skip(node);
    } else if (is_placed_drawing(node)) {
      rest.skip(node);
      if (!has_paint(node)) continue;
      found.has_paint = true;
      if (is_behind_text(node)) found.behind_text.push_back(node.span().start);
    } else if (!found.has_paint) {
      found.has_paint = is_painted(node);
    }
  }
  return found;
}

bool BackdropSurvey::reaches_body(Element running_text) const {
  for (Element::Range rest = running_text.descendants(); !rest.empty();) {
    const Element node = rest.take();
    if (!is_placed_drawing(node)) continue;
    if (has_paint(node) && !keeps_to_margin(node)) return true;
    rest.skip(node);
  }
  return false;
}

bool BackdropSurvey::has_paint(Element drawing) const {
  if (is_painted(drawing)) return true;
  for (const Element node : drawing.descendants()) {
    if (is_painted(node)) return true;
  }
  return false;
}

bool BackdropSurvey::is_painted(Element element) const {
  switch (element.name()) {
    case names["a:blip"]:
    case names["c:chart"]:
    case names["cx:chart"]:
    case names["dgm:relIds"]:
    case names["v:image"]:
    case names["w:tblStyle"]:
    case names["wpc:bg"]:
      return true;
    case names["w:shd"]:
      return colours_.shading(element).stands_out_on(page_);
    case names["w:pPr"]:
      return styles_.of_paragraph(element).paragraph.shading.value_or(Paint()).stands_out_on(page_);
    case names["wps:wsp"]:
      return colours_.fill(element).stands_out_on(page_);
    default:
      // The letters of a watermark are too sparse to read anything on.
      return is_vml_shape(element) && !element.child(names["v:textpath"]) &&
             colours_.fill(element).stands_out_on(page_);
  }
}

}  // namespace verbatim::office::docx
