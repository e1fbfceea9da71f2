#include "office/odf/story.hpp"

#include "markup/ascii.hpp"
#include "office/odf/names.hpp"

namespace verbatim::office::odf {

void StoryWriter::write(Element story) {
  if (story) enter(story);
  enter_floats();
  run();
  flow_.end_paragraph();
}

void StoryWriter::write_one(Element element) {
  visit(element);
  run();
  flow_.end_paragraph();
}

void StoryWriter::write_on_one_line(Element element, const Look& look) {
  if (!element) return;
  scopes_.front() = {.look = look, .is_on_one_line = true};
  visit(element);
  run();
  scopes_.front() = {};
}

void StoryWriter::run() {
  while (const auto step = walk_.next()) {
    if (step->is_end) {
      leave(step->element);
    } else {
      visit(step->element);
    }
  }
}

StoryWriter::Scope& StoryWriter::enter(Element element) {
  walk_.enter(element);
  scopes_.push_back(scopes_.back());
  Scope& scope = scopes_.back();
  scope.closes_block = scope.ends_lists = scope.ends_paragraph = scope.ends_table = false;
  scope.repeats = 0;
  return scope;
}

StoryWriter::Scope& StoryWriter::enter_block(Element element, Block block,
                                             plugin::Content::Fields fields) {
  flow_.open(block, element.span(), fields);
  Scope& scope = enter(element);
  scope.closes_block = true;
  return scope;
}

void StoryWriter::leave(Element element) {
  const Scope left = scopes_.back();
  scopes_.pop_back();
  if (left.closes_block) flow_.close();
  if (left.ends_lists) flow_.settle();
  if (left.ends_table) tables_.pop_back();
  if (left.ends_paragraph) {
    flow_.end_paragraph(paragraph_);
    enter_floats();
  } else if (left.repeats > 0) {
    flow_.spend(element.markup().size());
    element.name() == names["table:table-row"] ? start_row(element, left.repeats - 1)
                                               : start_cell(element, left.repeats - 1);
  }
}

// Markup that is not known is entered, so sections, indexes and most fields need no case.
void StoryWriter::visit(Element node) {
  switch (node.name()) {
    case names["office:annotation"]:
    case names["officeooo:annotation"]:
      return asides_.comments.push_back(node);
    case names["office:binary-data"]:
    case names["office:event-listeners"]:
    case names["office:forms"]:
    case names["presentation:notes"]:
    case names["svg:desc"]:
    case names["svg:title"]:
    case names["text:index-title-template"]:
    case names["text:number"]:
    case names["text:ruby-text"]:
    case names["text:script"]:
    case names["text:tracked-changes"]:
      return;
    case names["text:p"]:
    case names["text:h"]:
      return start_paragraph(node);
    case names["text:list"]:
      return start_list(node);
    case names["text:list-item"]:
    case names["text:list-header"]:
    case names["text:numbered-paragraph"]:
      enter(node).item = node;
      return;
    case names["text:section"]:
      return start_section(node);
    default:
      return scopes_.back().is_in_paragraph ? visit_in_paragraph(node) : visit_in_table(node);
  }
}

void StoryWriter::visit_in_paragraph(Element node) {
  constexpr std::int32_t most_spaces = 256;
  const Scope& scope = scopes_.back();
  switch (node.name()) {
    case Name::text:
    case Name::cdata:
      return flow_.text(node, scope.look);
    case names["text:s"]:
      return flow_.replacement(node.span(),
                               std::string(std::min(count_in(node, "text:c"), most_spaces), ' '),
                               scope.look);
    case names["text:tab"]:
      return flow_.replacement(node.span(), "\t", scope.look);
    case names["text:line-break"]:
      if (scope.look.is_hidden) return;
      return scope.is_on_one_line ? flow_.mark(Mark::space) : flow_.break_line();
    case names["text:span"]:
      return start_span(node);
    case names["text:a"]:
      return start_link(node);
    case names["text:note"]:
      return write_note_reference(node);
    case names["text:note-ref"]:
      if (node.attribute("text:reference-format").value_or("text") != "text") {
        return visit_in_drawing(node);
      }
      enter(node).look.note_ref = flow_.note_ref();
      return;
    case names["text:hidden-text"]:
      enter(node).look.is_hidden |= node.flag("text:is-hidden") == true;
      return;
    case names["text:date"]:
    case names["text:file-name"]:
    case names["text:page-count"]:
    case names["text:page-number"]:
    case names["text:sheet-name"]:
    case names["text:time"]:
    case names["text:title"]:
      // In a presentation, a stand-in is written in angle brackets.
      if (!options_.gives_fields || node.text().starts_with('<')) return flow_.keep_apart();
      enter(node);
      return;
    default:
      // A field that sets a variable may show nothing.
      if (node.attribute("text:display") != "none") visit_in_drawing(node);
  }
}

const Style& StoryWriter::style_of(Element element, std::string_view family) {
  return (scopes_.back().is_in_chart ? no_styles_ : styles_)
      .named_by(element, family == "table" ? "table:style-name" : "text:style-name", family);
}

// Applies the style of a paragraph or a span.
void StoryWriter::apply(const Style& style, Element styled, Scope& scope) {
  style.apply_to(scope.look);
  if (ground_ == nullptr) return;
  scope.colouring.overlay(style.colouring);
  const auto& [ink, background, is_transparent, has_effect] = scope.colouring;
  const Footing footing{background.value_or(Paint()).over(scope.footing.fill),
                        scope.footing.is_floating};
  scope.look.is_invisible =
      has_effect != true && (is_transparent == true ||
                             ground_->hides(ink.value_or(Paint()), footing, styled.span().start));
}

void StoryWriter::lay_fill(Element block, Scope& scope) {
  if (ground_ == nullptr) return;
  scope.footing.fill = styles_.of_block(block)->fill.paint().over(scope.footing.fill);
}

// A condition is not worked out, but the file may say how it came out.
void StoryWriter::start_section(Element section) {
  const std::optional<std::string> display = section.attribute("text:display");
  Scope& scope = enter(section);
  scope.look.is_hidden |=
      display == "none" || (display == "condition" && section.flag("text:is-hidden") == true);
  lay_fill(section, scope);
}

void StoryWriter::start_paragraph(Element paragraph) {
  const Style& style = style_of(paragraph, "paragraph");
  const bool is_own = !scopes_.back().is_in_paragraph && !scopes_.back().is_on_one_line;
  Element of_label;
  if (is_own) {
    paragraph_ = {paragraph.span(), scopes_.back().block, 1};
    if (style.block != Block::paragraph) paragraph_.block = style.block;
    if (paragraph.name() == names["text:h"]) {
      paragraph_.block = Block::heading;
      paragraph_.heading_level = count_in(paragraph, "text:outline-level");
    }
    asides_.note_master_page(style);
    if (!scopes_.back().look.is_hidden) of_label = number_paragraph(paragraph, style);
  } else if (flow_.has_text()) {
    flow_.mark(Mark::space);
  }
  Scope& scope = enter(paragraph);
  const bool is_hidden =
      scope.look.is_hidden ||
      paragraph.child(names["text:hidden-paragraph"]).flag("text:is-hidden") == true;
  lay_fill(paragraph, scope);
  apply(style, paragraph, scope);
  // A heading is bold because it is a heading, and not for emphasis.
  scope.look.is_bold = scope.look.is_italic = false;
  scope.look.is_hidden |= is_hidden;
  scope.is_in_paragraph = true;
  scope.ends_paragraph = is_own;
  if (!is_own || paragraph_.label.empty()) return;
  Scope label = scope;
  apply(style_of(of_label, "text"), paragraph, label);
  label.look.is_hidden |= scope.look.is_hidden;
  flow_.format_label(paragraph_, label.look);
}

// Gives the paragraph its label, and returns the level of a list style that the label is by.
Element StoryWriter::number_paragraph(Element paragraph, const Style& style) {
  Scope& around = scopes_.back();
  const Element item = std::exchange(around.item, {});
  const bool is_listed =
      around.counter != nullptr || item.name() == names["text:numbered-paragraph"];
  Element format;
  if (is_listed) {
    if (!item || item.name() == names["text:list-header"]) {
      paragraph_.item = {.level = around.level, .continues = true};
      return {};
    }
    format = count_item(item, style);
  } else if (paragraph.name() == names["text:h"] && !style.is_unnumbered &&
             paragraph.flag("text:is-list-header") != true) {
    const int level = std::min(paragraph_.heading_level, Counter::levels) - 1;
    const bool restarts = paragraph.flag("text:restart-numbering") == true;
    if (restarts) lists_.outline().restart(level);
    format = lists_.outline().count(styles_.outline_style(), level,
                                    restarts ? paragraph.integer("text:start-value") : std::nullopt,
                                    paragraph_);
  }
  // The file may say what was shown.
  for (const Element holder : {item, paragraph}) {
    if (const Element shown = holder.child(names["text:number"])) {
      const bool is_bullet = paragraph_.label.empty() && (format || around.counter != nullptr);
      if (is_listed && is_bullet) continue;
      paragraph_.label = markup::collapse_space(shown.text());
      paragraph_.label_cause = shown.span();
    }
  }
  return format;
}

// A text:list-item, or a text:numbered-paragraph, which is an item that names its list and level.
Element StoryWriter::count_item(Element item, const Style& style) {
  const Scope& around = scopes_.back();
  const bool is_alone = item.name() == names["text:numbered-paragraph"];
  Counter& counter = is_alone ? lists_.counter_for_paragraph(item) : *around.counter;
  const int level =
      is_alone ? std::min(count_in(item, "text:level"), Counter::levels) - 1 : around.level;
  Element list_style = styles_.list_style(
      item.attribute(is_alone ? "text:style-name" : "text:style-override").value_or(""));
  if (!list_style) list_style = is_alone ? counter.style() : around.list_style;
  if (!list_style) list_style = styles_.list_style(style.list_style);
  return counter.count(list_style, level, item.integer("text:start-value"), paragraph_);
}

void StoryWriter::start_list(Element list) {
  const bool follows_list = std::exchange(scopes_.back().has_list, true);
  scopes_.back().item = {};  // A paragraph after it has no number.
  Scope& scope = enter(list);
  const bool is_inner = scope.counter != nullptr;
  if (!is_inner) scope.counter = &lists_.counter_for(list);
  if (const auto name = list.attribute("text:style-name")) {
    scope.list_style = styles_.list_style(*name);
  }
  scope.level = std::min(scope.level + 1, Counter::levels - 1);
  // The second list within one item starts again.
  if (is_inner && follows_list && list.flag("text:continue-numbering") != true) {
    scope.counter->restart(scope.level);
  }
  scope.has_list = false;
}

void StoryWriter::start_span(Element span) {
  const Style& style = style_of(span, "text");
  Scope& scope = enter(span);
  apply(style, span, scope);
  Look& look = scope.look;
  look.is_code |= style.block == Block::code && paragraph_.block != Block::code;
  if (style.script) look.cause = span.attribute_span("text:style-name").value_or(Span{});
}

void StoryWriter::start_link(Element link) {
  Look& look = enter(link).look;
  std::string target = link.attribute("xlink:href").value_or("");
  if (target.empty()) return;
  look.link = flow_.link(link.span(), std::move(target), link.attribute_span("xlink:href"));
}

void StoryWriter::write_note_reference(Element note) {
  const Look& look = scopes_.back().look;
  const Element citation = note.child(names["text:note-citation"]);
  if (!look.is_hidden) asides_.notes.push_back(note);
  flow_.note_marker((citation ? citation : note).span(), citation.text(), look);
}

}  // namespace verbatim::office::odf
