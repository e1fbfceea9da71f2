// The order of a presentation's text: for each slide its title, shapes, footers, notes and
// comments.
#include "office/flow/slides.hpp"
#include "office/formats.hpp"
#include "office/ooxml/names.hpp"
#include "office/ooxml/references.hpp"
#include "office/ooxml/text_body.hpp"
#include "office/pptx/templates.hpp"

namespace verbatim::office {
namespace pptx {
namespace {

using ooxml::names;
using ooxml::TextSetting;
using package::Relationships;

bool is_title(Element shape) {
  const Element placeholder = ooxml::placeholder_of(shape);
  return placeholder && role_of(placeholder) == Role::title;
}

class Presentation {
 public:
  Presentation(Flow& flow, const Member& member)
      : flow_(flow),
        relationships_(flow.parts(), member.name),
        old_authors_(related("commentAuthors"), "name"),
        authors_(related("authors"), "name") {}

  void write_slide(Element entry) {
    const Member* member = relationships_.member_with_id(entry.attribute("r:id"));
    const Element slide = flow_.read_once(member, names, "a slide", entry.span());
    slides_.start((slide ? slide : entry).span());
    if (!slide) return;
    const Relationships own(flow_.parts(), member->name);
    Template& layout = templates_.layout_of(own);
    write_page(slide, own, &layout);
    if (slide.flag("showMasterSp") != false) {
      write_fixed_text(&layout);
      if (layout.root.flag("showMasterSp") != false) write_fixed_text(layout.master);
    }
    write_notes(own.member_of_type("notesSlide"));
    for (const package::Relationship& related : own.all()) {
      if (related.type == "comments") write_comments(related.member, slide.span());
    }
  }

 private:
  Element related(std::string_view type) {
    return flow_.parts().read_xml(relationships_.member_of_type(type), names);
  }

  // A slide, or without a layout a page of notes. A title goes first wherever it lies.
  void write_page(Element page, const Relationships& own, const Template* layout) {
    const std::vector<Element> shapes = shapes_of(page).children_named(names["p:sp"]);
    const auto title = layout != nullptr ? std::ranges::find_if(shapes, is_title) : shapes.end();
    if (title != shapes.end() && !ooxml::is_hidden(*title)) {
      ooxml::write_text_body(flow_, title->child(names["p:txBody"]), own, {Block::heading});
    }
    std::vector<Element> running;
    const auto setting = [&](Element shape, Element placeholder) -> std::optional<TextSetting> {
      const Role role = role_of(placeholder);
      if (title != shapes.end() && shape.span().start == title->span().start) return std::nullopt;
      if (role == Role::running || role == Role::slide_number) {
        if (layout != nullptr || role == Role::running) running.push_back(shape);
        return std::nullopt;
      }
      return layout != nullptr ? TextSetting{.bullets = layout->bullets_for(placeholder)}
                               : TextSetting();
    };
    ooxml::write_shapes(flow_, shapes_of(page), own, {.in_placeholder = setting});
    flow_.set_main(false);
    for (const Element shape : running) {
      ooxml::write_text_body(flow_, shape.child(names["p:txBody"]), own);
    }
  }

  // What a layout or master shows outside its placeholders is given with the first of its slides.
  void write_fixed_text(Template* shown) {
    if (shown == nullptr || std::exchange(shown->is_written, true)) return;
    ooxml::write_shapes(flow_, shapes_of(shown->root), shown->relationships,
                        {.in_placeholder = [](Element, Element) { return std::nullopt; }});
  }

  void write_notes(const Member* member) {
    const Element notes = member != nullptr ? flow_.read_once(member, names, {}, {}) : Element();
    if (!notes.descendant(names["a:r"])) return;
    slides_.open_notes(notes.span());
    write_page(notes, Relationships(flow_.parts(), member->name), nullptr);
    flow_.close();
  }

  void write_comments(const Member* member, Span reference) {
    for (const Element comment :
         flow_.read_once(member, names, "a comment", reference).children()) {
      if (comment.name() == names["p:cm"]) {
        slides_.open_comment(comment.span(), old_authors_.name_of(comment.attribute("authorId")));
        flow_.text(comment.child(names["p:text"]));
        flow_.close();
      } else if (comment.name() == names["p188:cm"]) {
        write_in_thread(comment);
        for (const Element reply : comment.child(names["p188:replyLst"]).children()) {
          write_in_thread(reply);
        }
      }
    }
  }

  void write_in_thread(Element comment) {
    const Element body = comment.child(names["p188:txBody"]);
    if (!body) return;
    slides_.open_comment(body.span(), authors_.name_of(comment.attribute("authorId")));
    ooxml::write_text_body(flow_, body, {});
    flow_.close();
  }

  Flow& flow_;
  Relationships relationships_;
  ooxml::People old_authors_;
  ooxml::People authors_;
  Templates templates_{flow_.parts()};
  Slides slides_{flow_};
};

}  // namespace
}  // namespace pptx

void Pptx::read(package::Parts& parts, plugin::Content& content) {
  using ooxml::names;
  const Member& main = package::main_member(parts);
  const Element root =
      ooxml::read_main(parts, main, names["p:presentation"], "a PowerPoint presentation");
  Flow flow(parts, content);
  pptx::Presentation presentation(flow, main);
  for (const Element entry : root.child(names["p:sldIdLst"]).children_named(names["p:sldId"])) {
    presentation.write_slide(entry);
  }
}

}  // namespace verbatim::office
