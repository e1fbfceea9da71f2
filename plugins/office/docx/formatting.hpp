// The formatting that holds at one point of a story, from the document's defaults down to the run.
#pragma once

#include <vector>

#include "office/docx/styles.hpp"

namespace verbatim::office::docx {

class Formatting {
 public:
  Formatting(Styles& styles, const Colours& colours, Ground& ground)
      : styles_(styles), colours_(colours), ground_(ground) {}

  // What holds paragraphs. `leave` ends the last that was entered.
  void enter_cell(const CellFormat& format, bool is_floating);
  void enter_text_box(Paint fill);
  void leave();

  void start_paragraph(Element paragraph);
  [[nodiscard]] const ParagraphProperties& paragraph() const { return paragraph_; }
  [[nodiscard]] const std::string& list_style() const { return paragraph_style_->list_style; }

  // Of a run in the present paragraph, or of its end mark. `properties` is a w:rPr, or none.
  RunProperties run_properties(Element properties);
  Look look_of_run(Element properties);
  // Of the paragraph's number, which is formatted as its end mark and then by its level.
  Look look_of_label(const RunProperties& end_mark, const RunProperties& of_level) {
    return look_of(end_mark.of_label(of_level), {});
  }

 private:
  struct Holder {
    CellFormat format = {};
    Footing footing = {};
  };

  void enter(const Holder& holder);
  Look look_of(const RunProperties& run, Element properties);

  Styles& styles_;
  const Colours& colours_;
  Ground& ground_;
  std::vector<Holder> holders_{1};
  // Of the present paragraph
  const Style* paragraph_style_ = &styles_.defaults();
  ParagraphProperties paragraph_;
  RunProperties inherited_;
  Footing footing_;
  std::uint64_t position_ = 0;
  std::optional<Look> bare_look_;  // Of its runs that have no properties, once it is known.
  // `inherited_` is made of this and the last holder. Null once the holders have changed.
  const Style* inherited_from_ = nullptr;
};

}  // namespace verbatim::office::docx
