// The paragraphs, lists, tables and shapes that all three kinds of OpenDocument are made of.
#pragma once

#include <set>

#include "office/flow/table_plan.hpp"
#include "office/odf/lists.hpp"
#include "office/odf/styles.hpp"
#include "package/walk.hpp"

namespace verbatim::office::odf {

// What the stories so far have referred to, for the document to write in its own order.
struct Asides {
  // The first page has the standard one, unless its first paragraph or table names another.
  void note_master_page(const Style& style) {
    if (!style.master_page.empty()) master_pages.insert(style.master_page);
    if (master_pages.empty()) master_pages.insert("Standard");
  }

  std::vector<Element> notes;
  std::vector<Element> comments;
  std::set<std::string> master_pages;
};

struct StoryOptions {
  bool gives_chart_data = true;  // A spreadsheet has it in its cells already.
  bool gives_fields = true;      // Not if they hold stand-ins, such as "<number>".
};

// Writes stories that lie in one member, with tracked changes accepted.
class StoryWriter {
 public:
  StoryWriter(Flow& flow, Styles styles, StoryOptions options = {})
      : flow_(flow), styles_(std::move(styles)), options_(options) {}

  // What is inside `story`, or with `write_one` the element itself.
  void write(Element story);
  void write_one(Element element);
  // The same as one line, for the caller to end. Shapes in it wait for the next paragraph's end.
  void write_on_one_line(Element element, const Look& look = {});

  // From now on, text that cannot be told from its background is left out. Not if it is null.
  void set_ground(Ground* ground) { ground_ = ground; }

  Styles& styles() { return styles_; }
  Asides& asides() { return asides_; }

 private:
  // What holds within an element that has been entered.
  struct Scope {
    Look look = {};
    Colouring colouring = {};
    Footing footing = {};
    bool is_in_paragraph = false;
    bool is_on_one_line = false;
    bool is_in_chart = false;  // Which has styles of its own.
    Block block = Block::paragraph;
    bool closes_block = false;
    bool ends_lists = false;
    bool ends_paragraph = false;
    bool ends_table = false;
    // In a list
    Counter* counter = nullptr;
    Element list_style = {};
    int level = -1;
    Element item = {};      // Until its first paragraph is counted.
    bool has_list = false;  // Among its children so far.
    // In a table
    std::int32_t repeats = 0;  // How many more times the element stands.
  };

  // A text box, a shape or a chart. It follows its paragraph.
  struct Float {
    Element element;
    Paint fill;
  };

  void run();
  Scope& enter(Element element);
  Scope& enter_block(Element element, Block block, plugin::Content::Fields fields = {});
  void leave(Element element);
  void visit(Element node);
  void visit_in_paragraph(Element node);
  const Style& style_of(Element element, std::string_view family);

  void apply(const Style& style, Element styled, Scope& scope);
  void lay_fill(Element block, Scope& scope);

  void start_section(Element section);
  void start_paragraph(Element paragraph);
  Element number_paragraph(Element paragraph, const Style& style);
  Element count_item(Element item, const Style& style);
  void start_list(Element list);
  void start_span(Element span);
  void start_link(Element link);
  void write_note_reference(Element note);

  // In tables.cpp
  void visit_in_table(Element node);
  void start_table(Element table);
  Scope& enter_in_table(Element element, Block block);
  void start_row(Element row, std::int32_t repeats);
  void start_cell(Element cell, std::int32_t repeats);

  // In frames.cpp
  void visit_in_drawing(Element node);
  void write_frame(Element frame);
  void write_object(Element object);
  void add_float(Element floating, Paint fill = varied_paint);
  void enter_floats();

  Flow& flow_;
  Styles styles_;
  Styles no_styles_;
  StoryOptions options_;
  Lists lists_;
  Asides asides_;
  package::Walk walk_;
  std::vector<Scope> scopes_{1};
  Paragraph paragraph_;
  std::vector<Float> floats_;
  std::vector<TablePlan> tables_;
  Ground* ground_ = nullptr;
};

bool is_shape(Element element);

void warn_of_repeats(Flow& flow, Element repeated);

// How many times a row or cell stands, by one of its attributes.
inline std::int32_t count_in(Element element, std::string_view attribute) {
  return std::max(element.integer(attribute).value_or(1), 1);
}

}  // namespace verbatim::office::odf
