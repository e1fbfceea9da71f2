// The pictures and shapes of a Word document that text may stand on.
#pragma once

#include "office/docx/styles.hpp"

namespace verbatim::office::docx {

// Whether the next page starts at this element of a story, as far as the file says.
bool breaks_page(Element element);

class BackdropSurvey {
 public:
  BackdropSurvey(Styles& styles, const Colours& colours, Paint page)
      : styles_(styles), colours_(colours), page_(page) {}

  [[nodiscard]] Backdrops of_story(Element story) const;
  // All that is drawn in a header or footer lies behind the body, if it reaches so far.
  [[nodiscard]] bool reaches_body(Element running_text) const;

 private:
  [[nodiscard]] bool is_painted(Element element) const;
  [[nodiscard]] bool has_paint(Element drawing) const;

  Styles& styles_;
  const Colours& colours_;
  Paint page_;
};

}  // namespace verbatim::office::docx
