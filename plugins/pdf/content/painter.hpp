// Turns the paths and images of a content stream into the paints of a drawing.
#pragma once

#include "pdf/content/drawing.hpp"
#include "pdf/content/path.hpp"
#include "pdf/content/state.hpp"

namespace verbatim::pdf {

class Painter {
 public:
  Painter(Drawing& drawing, const GraphicsState& state) : drawing_(drawing), state_(state) {}

  void fill(const Path& path, FillRule rule);
  void stroke(const Path& path);
  // Notes what may be a check box, or a tick, in a path that has been stroked.
  void note_boxes(const Path& path, Origin origin, Tag tag);
  // An image fills the unit square. One with a mask lets some of the page show through.
  void image(bool is_masked, double pixels);
  // A shading fills all that is not clipped.
  void shade();

 private:
  void fill_rectangle(const Rect& box);
  void stroke_side(const Side& side, float width, bool is_alone);
  void add(Paint::Kind kind, const Rect& box, std::uint32_t region, const Brush& brush);

  Drawing& drawing_;
  const GraphicsState& state_;
};

// Narrows the state's clipping path to the inside of a path (ISO 32000-1, 8.5.4).
void clip_to(const Path& path, FillRule rule, GraphicsState& state, Regions& regions);

}  // namespace verbatim::pdf
