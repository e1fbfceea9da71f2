// The order of a presentation's text: for each slide its title, shapes, footers, notes and
// comments.
#include "office/flow/slides.hpp"
#include "office/odf/document.hpp"
#include "office/odf/names.hpp"

namespace verbatim::office::odf {
namespace {

std::string class_of(Element shape) { return shape.attribute("presentation:class").value_or(""); }

bool is_running(Element shape) {
  const std::string kind = class_of(shape);
  return kind == "header" || kind == "footer" || kind == "date-time" || kind == "page-number";
}

bool is_title(Element shape) {
  return class_of(shape) == "title" && shape.flag("presentation:placeholder") != true;
}

class Presentation {
 public:
  Presentation(Document& document, Element body) : document_(document), flow_(document.flow) {
    for (const Element declaration : body.children()) {
      const std::optional<std::string> name = declaration.attribute("presentation:name");
      if (name && declaration.name() != names["draw:page"]) declarations_[*name] = declaration;
    }
  }

  void write_slide(Element page) {
    slides_.start(page.span());
    write_shapes(page);
    write_declared_texts(page);
    write_master(document_.take_master_page(page.attribute("draw:master-page-name").value_or("")));

    const Element notes = page.child(names["presentation:notes"]);
    if (notes.descendant(names["text:p"])) {
      slides_.open_notes(notes.span());
      write_shapes(notes);
      flow_.close();
    }
    for (const Element comment : std::exchange(writer_.asides().comments, {})) {
      slides_.open_comment(comment.span(), author_of(comment));
      writer_.write(comment);
      flow_.close();
    }
  }

 private:
  // A title goes first wherever it lies.
  void write_shapes(Element page) {
    const std::vector<Element> frames = page.children_named(names["draw:frame"]);
    const auto title = std::ranges::find_if(frames, is_title);
    if (title != frames.end()) {
      writer_.write_on_one_line(title->child(names["draw:text-box"]));
      flow_.end_paragraph({title->span(), Block::heading, 1});
    }
    for (const Element shape : page.children()) {
      const bool is_written = title != frames.end() && shape.span().start == title->span().start;
      if (!is_written && !is_running(shape)) writer_.write_one(shape);
    }
    flow_.set_main(false);
    for (const Element frame : frames) {
      if (is_running(frame)) writer_.write_one(frame);
    }
  }

  // A header, footer or date that many slides share is given with the first of them.
  void write_declared_texts(Element page) {
    for (const std::string_view use :
         {"presentation:use-header-name", "presentation:use-footer-name",
          "presentation:use-date-time-name"}) {
      flow_.text(std::exchange(declarations_[page.attribute(use).value_or("")], {}));
      flow_.end_paragraph();
    }
  }

  // So is all that a master shows outside its placeholders.
  void write_master(Element master) {
    for (const Element shape : master.children()) {
      if (is_shape(shape) && (class_of(shape).empty() || is_running(shape))) {
        master_writer_.write_one(shape);
      }
    }
  }

  Document& document_;
  Flow& flow_;
  StoryWriter writer_ = document_.writer_of_content();
  StoryWriter master_writer_ = document_.writer_of_masters({.gives_fields = false});
  Slides slides_{flow_};
  std::unordered_map<std::string, Element> declarations_;
};

}  // namespace

void write_presentation(Document& document, Element body) {
  Presentation presentation(document, body);
  for (const Element page : body.children_named(names["draw:page"])) presentation.write_slide(page);
}

}  // namespace verbatim::office::odf
