#include "office/pptx/surface.hpp"

#include "office/ooxml/names.hpp"
#include "office/pptx/placement.hpp"

namespace verbatim::office::pptx {
namespace {

using ooxml::names;

// `layout` is null for a shape of a template.
Paint fill_of(Element shape, const ooxml::Palette& palette, const Template* layout) {
  if (shape.name() == names["p:pic"] || shape.name() == names["p:graphicFrame"] ||
      shape.flag("useBgFill") == true) {
    return varied_paint;
  }
  const Element properties = shape.child(names["p:spPr"]);
  const bool may_inherit =
      layout != nullptr && layout->has_filled_placeholder && ooxml::placeholder_of(shape);
  if (may_inherit && !palette.fill_in(properties)) return varied_paint;
  return palette.fill_of(properties, shape.child(names["p:style"]));
}

// That of the first of the three that has one.
Paint background_of(Element page, const Template& layout) {
  const Template& master = layout.top();
  for (const Element root : {page, layout.root, master.root}) {
    const Element background = root.child(names["p:cSld"]).child(names["p:bg"]);
    if (const Element reference = background.child(names["p:bgRef"])) {
      constexpr std::int32_t first_style = 1001;
      const bool is_plain = reference.integer("idx") == first_style && master.has_plain_background;
      return is_plain ? master.palette.colour_in(reference) : varied_paint;
    }
    if (const auto fill = master.palette.fill_in(background.child(names["p:bgPr"]))) {
      return fill->over(white_paint);
    }
  }
  return white_paint;
}

}  // namespace

bool has_other_colours(Element root, const package::Relationships& relationships) {
  return root.child(names["p:clrMapOvr"]).child(names["a:overrideClrMapping"]) ||
         relationships.member_of_type("themeOverride") != nullptr;
}

void paint_shapes(slide::Canvas& canvas, Element page, const ooxml::Palette& palette,
                  const Template* layout) {
  for (const Placed& placed : placed_shapes(shapes_of(page))) {
    if (placed.kind != Placed::shape) continue;
    const Element placeholder = ooxml::placeholder_of(placed.element);
    if (placeholder && layout == nullptr) continue;
    canvas.add(placeholder && !placed.box ? layout->box_for(placeholder) : placed.box,
               fill_of(placed.element, palette, layout));
  }
}

bool is_filled_placeholder(Element shape, const ooxml::Palette& palette) {
  return ooxml::placeholder_of(shape) && fill_of(shape, palette, nullptr).kind != Paint::none;
}

Surface::Surface(Element page, const package::Relationships& own, const Template& layout)
    : layout_(layout),
      background_(background_of(page, layout)),
      // An animation may change a colour, as when a quiz gives its answers.
      is_known_(!has_other_colours(page, own) && !layout.has_other_colours &&
                !page.descendant(names["p:animClr"])) {
  paint_shapes(canvas_, page, layout.top().palette, &layout);
}

Paint Surface::behind(Element shape, std::optional<slide::Box> box) const {
  const Element effects = shape.child(names["p:spPr"]).child(names["a:effectLst"]);
  if (!is_known_ || ooxml::has_effects(effects)) return varied_paint;
  Paint under = canvas_.behind(box, background_);
  for (const Template* shown = &layout_; shown != nullptr; shown = shown->master) {
    under = shown->canvas.behind(box, under);
  }
  return fill_of(shape, layout_.top().palette, &layout_).over(under);
}

}  // namespace verbatim::office::pptx
