#include "office/docx/formatting.hpp"

#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {

using ooxml::names;

void Formatting::enter_cell(const CellFormat& format, bool is_floating) {
  const Footing outer = is_floating ? Footing{.is_floating = true} : holders_.back().footing;
  enter({format, {format.shading.value_or(Paint()).over(outer.fill), outer.is_floating}});
}

void Formatting::enter_text_box(Paint fill) { enter({.footing = {fill, true}}); }

void Formatting::enter(const Holder& holder) {
  holders_.push_back(holder);
  inherited_from_ = nullptr;
}

void Formatting::leave() {
  holders_.pop_back();
  inherited_from_ = nullptr;
}

void Formatting::start_paragraph(Element paragraph) {
  const Element own = paragraph.child(names["w:pPr"]);
  const Style& defaults = styles_.defaults();
  const auto& [cell, outer] = holders_.back();
  position_ = paragraph.span().start;
  paragraph_style_ = &styles_.of_paragraph(own);

  paragraph_ = paragraph_style_->paragraph;
  if (!paragraph_.shading) paragraph_.shading = cell.paragraph_shading;
  if (!paragraph_.shading) paragraph_.shading = defaults.paragraph.shading;
  if (own) read_properties(own, colours_, paragraph_);
  footing_ = {paragraph_.shading.value_or(Paint()).over(outer.fill),
              outer.is_floating || paragraph_.is_framed};

  bare_look_.reset();
  if (inherited_from_ == paragraph_style_) return;
  inherited_from_ = paragraph_style_;
  inherited_ = defaults.run;
  inherited_.add_style(cell.run, defaults.run);
  inherited_.add_style(paragraph_style_->run, defaults.run);
}

RunProperties Formatting::run_properties(Element properties) {
  RunProperties run = inherited_;
  if (properties.child(names["w:rStyle"])) {
    run.add_style(styles_.of_run(properties).run, styles_.defaults().run);
  }
  // A heading is bold because it is a heading, and not for emphasis.
  if (inherited_.is_bold == true) run.is_bold = false;
  if (inherited_.is_italic == true) run.is_italic = false;
  read_properties(properties, colours_, run);
  return run;
}

Look Formatting::look_of_run(Element properties) {
  if (properties) return look_of(run_properties(properties), properties);
  if (!bare_look_) bare_look_ = look_of(run_properties({}), {});
  return *bare_look_;
}

Look Formatting::look_of(const RunProperties& run, Element properties) {
  Look look = run.look();
  look.is_invisible =
      run.is_invisible(ground_, footing_, properties ? properties.span().start : position_);
  if (!properties) return look;
  look.cause = properties.span();
  look.is_code =
      styles_.of_run(properties).paragraph.block == Block::code && paragraph_.block != Block::code;
  return look;
}

}  // namespace verbatim::office::docx
