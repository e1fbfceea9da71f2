#include "office/odf/fill.hpp"

#include "office/odf/names.hpp"

namespace verbatim::office::odf {

Paint background_in(std::string_view value) {
  return value == "transparent" ? Paint() : Paint::of(value);
}

void Fill::read(Element properties) {
  const std::optional<std::string> kind = properties.attribute("draw:fill");
  if (kind == "none") {
    kind_ = Kind::none;
  } else if (kind) {
    kind_ = kind == "solid" ? Kind::plain : Kind::varied;
  }
  if (const auto colour = properties.attribute("draw:fill-color")) colour_ = Paint::of(*colour);

  const std::optional<std::string> background = properties.attribute("fo:background-color");
  if (background && kind.value_or("none") == "none") {
    kind_ = background == "transparent" ? Kind::none : Kind::plain;
    colour_ = Paint::of(*background);
  }
  const Element image = properties.child(names["style:background-image"]);
  if (image.attribute_span("xlink:href") || image.child(names["office:binary-data"])) {
    kind_ = Kind::varied;
  }

  if (const auto share = properties.attribute("style:background-transparency")) {
    is_opaque_ = share == "0%";
  }
  if (const auto share = properties.attribute("draw:opacity")) is_opaque_ = share == "100%";
}

Paint Fill::paint() const {
  if (kind_ == Kind::unstated || kind_ == Kind::none) return {};
  return kind_ == Kind::plain && is_opaque_ ? colour_ : varied_paint;
}

}  // namespace verbatim::office::odf
