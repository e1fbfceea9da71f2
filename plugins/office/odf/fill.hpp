// What a style fills a paragraph, a cell, a shape or a page with.
#pragma once

#include "office/flow/flow.hpp"
#include "office/flow/ground.hpp"

namespace verbatim::office::odf {

// There are two ways to say it: as a background, and as the fill of a drawing. A style may inherit
// each attribute apart.
class Fill {
 public:
  // Takes over what an element such as style:paragraph-properties states.
  void read(Element properties);

  [[nodiscard]] bool is_stated() const { return kind_ != Kind::unstated; }
  [[nodiscard]] Paint paint() const;

 private:
  enum class Kind : std::uint8_t { unstated, none, plain, varied };

  Kind kind_ = Kind::unstated;
  Paint colour_ = varied_paint;
  bool is_opaque_ = true;
};

// An fo:background-color.
Paint background_in(std::string_view value);

}  // namespace verbatim::office::odf
