// What text on a slide stands on. Only a colour that is set on the text itself is held against it.
#include "office/odf/surface.hpp"

#include "office/odf/backdrops.hpp"
#include "office/odf/names.hpp"
#include "office/odf/placement.hpp"
#include "office/odf/story.hpp"

namespace verbatim::office::odf {

Paint fill_on_slide(Element shape, Styles& styles) {
  const Fill& of_placeholder =
      styles.named_by(shape, "presentation:style-name", "presentation").fill;
  return of_placeholder.paint().over(fill_of_shape(shape, styles));
}

slide::Canvas canvas_of(Element page, Styles& styles) {
  slide::Canvas canvas;
  for (Element::Range rest = page.descendants(); !rest.empty();) {
    const Element node = rest.take();
    if (node.name() == names["draw:g"] || node.name() == names["draw:a"]) continue;
    rest.skip(node);
    if (is_shape(node)) canvas.add(box_of(node), fill_on_slide(node, styles));
  }
  return canvas;
}

Paint background_of(Element of_slide, Element of_master) {
  if (of_slide.flag("presentation:background-visible") == false) return varied_paint;
  Paint paint = white_paint;
  for (const Element settings : {of_master, of_slide}) {
    Fill fill;
    fill.read(settings);
    paint = fill.paint().over(paint);
  }
  return paint;
}

}  // namespace verbatim::office::odf
