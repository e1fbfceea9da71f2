#include "office/odf/backdrops.hpp"

#include "office/odf/names.hpp"
#include "office/odf/story.hpp"

namespace verbatim::office::odf {
namespace {

const Style& style_of_shape(Element shape, Styles& styles) {
  return styles.named_by(shape, "draw:style-name", "graphic");
}

void survey_shape(Element shape, Styles& styles, Paint page, Backdrops& found) {
  if (!fill_of_shape(shape, styles).stands_out_on(page)) return;
  found.has_paint = true;
  if (!style_of_shape(shape, styles).is_behind_text) return;
  found.behind_text.push_back(shape.span().start);
  // One that is tied to a page is written before all text, whichever page that is.
  if (shape.integer("text:anchor-page-number") > 1) found.is_on_every_page = true;
}

}  // namespace

Paint page_paint(Element common) {
  std::optional<Paint> page;
  bool is_even = true;
  std::vector<Paint> overlays;
  for (const Element properties : common.child(names["office:automatic-styles"]).descendants()) {
    Fill fill;
    if (properties.name() == names["style:page-layout-properties"]) {
      fill.read(properties);
      const Paint own = fill.paint().over(white_paint);
      is_even &= own.blends_with(page.value_or(own));
      page = own;
    } else if (properties.name() == names["style:drawing-page-properties"] ||
               properties.name() == names["style:header-footer-properties"]) {
      fill.read(properties);
      overlays.push_back(fill.paint());
    }
  }
  const Paint found = page.value_or(white_paint);
  const auto differs = [&](Paint overlay) { return overlay.stands_out_on(found); };
  return is_even && std::ranges::none_of(overlays, differs) ? found : varied_paint;
}

void survey_backdrops(Element story, Styles& styles, Paint page, Backdrops& found) {
  bool is_first = true;
  std::uint64_t shapes_end = 0;
  for (const Element node : story.descendants()) {
    if (node.name() == names["text:soft-page-break"])
      found.page_breaks.push_back(node.span().start);
    if (is_shape(node) && node.name() != names["draw:a"]) survey_shape(node, styles, page, found);
    if (is_shape(node)) shapes_end = std::max(shapes_end, node.span().end);
    const Style* style = styles.of_block(node);
    if (style == nullptr) continue;
    found.has_paint |= style->fill.paint().stands_out_on(page);
    if (node.span().start < shapes_end) continue;
    // The first paragraph may name a master page, too. What is tied to that page comes before it.
    const bool starts_page = style->starts_page || !style->master_page.empty();
    if (starts_page && !is_first) found.page_breaks.push_back(node.span().start);
    is_first = false;
  }
}

Paint fill_of_shape(Element shape, Styles& styles) {
  const Fill& fill = style_of_shape(shape, styles).fill;
  if (shape.name() != names["draw:frame"]) return fill.is_stated() ? fill.paint() : varied_paint;
  return shape.child(names["draw:text-box"]) ? fill.paint() : varied_paint;
}

}  // namespace verbatim::office::odf
