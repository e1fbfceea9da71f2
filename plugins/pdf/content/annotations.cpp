#include "pdf/content/annotations.hpp"

#include <algorithm>

#include "pdf/unicode.hpp"

namespace verbatim::pdf {
namespace {

// A widget's field may be any of its ancestors.
Object inherited(Object field, std::string_view key) {
  constexpr int deepest = 32;
  for (int depth = 0; depth < deepest && field.is_dictionary(); ++depth) {
    if (Object value = field[key]; !value.is_null()) return value;
    field = field["Parent"];
  }
  return {};
}

// What a text field or a list of choices holds. A password is never shown.
std::string field_value(const Object& widget) {
  constexpr std::int32_t password = 1 << 13;
  if ((inherited(widget, "Ff").integer() & password) != 0) return {};
  std::string text;
  for (const Object& value : inherited(widget, "V").items()) {
    text += (text.empty() ? "" : " ") + value.text();
  }
  return text;
}

LinkArea link_area(const Object& annotation, const Rect& rectangle, const Matrix& to_shown) {
  LinkArea link{annotation, {}};
  const std::vector<Object> numbers = annotation["QuadPoints"].items();
  for (std::size_t at = 0; at + 8 <= numbers.size() && at < 512; at += 8) {
    const auto corner = [&](std::size_t index) {
      return Point{numbers[at + 2 * index].number(), numbers[at + 2 * index + 1].number()};
    };
    link.boxes.push_back(to_shown.apply(
        Rect::between(corner(0), corner(1)).joined(Rect::between(corner(2), corner(3)))));
  }
  if (link.boxes.empty()) link.boxes.push_back(to_shown.apply(rectangle));
  return link;
}

bool is_shown(const Object& annotation, const Resources& resources) {
  constexpr std::int32_t hidden = 2;
  constexpr std::int32_t no_view = 32;
  return (annotation["F"].integer() & (hidden | no_view)) == 0 &&
         !resources.is_hidden(annotation["OC"]);
}

Object appearance_of(const Object& annotation) {
  const Object normal = annotation["AP"]["N"];
  return normal.is_stream() ? normal : normal[annotation["AS"].name()];
}

void set_value(const Object& annotation, const std::string& value, const Rect& box, Tag tag,
               File& file, Drawing& drawing) {
  const auto [start, end] = file.stored(annotation);
  if (value.empty() || box.width() <= 0 || box.height() <= 0 || end > UINT32_MAX) return;
  file.charge(value.size() * sizeof(Glyph));
  Pen(drawing).set_in_box(
      from_utf8(value), box, tag, {0, static_cast<std::uint32_t>(start)},
      static_cast<std::uint16_t>(std::clamp<std::uint64_t>(end - start, 1, UINT16_MAX)));
}

}  // namespace

Annotations draw_annotations(const PageObject& page, Resources& resources, const Tags& tags,
                             Interpreter& interpreter, Drawing& drawing) {
  constexpr std::size_t cost_of_annotation = 512;
  Annotations found;
  File& file = resources.file();
  const auto note_if_missing = [&](const char* what, const Object& object) {
    if (object.is_missing()) file.note_missing(what, object, file.stored(page.object));
  };
  note_if_missing("its list of annotations", page.object["Annots"]);
  for (const Object& annotation : page.object["Annots"].items()) {
    file.charge(cost_of_annotation);
    note_if_missing("an annotation", annotation);
    const std::string kind = annotation["Subtype"].name();
    const std::optional<Rect> rectangle = annotation["Rect"].rect();
    if (!rectangle || kind == "Popup") continue;
    if (kind == "Link") {
      found.links.push_back(link_area(annotation, *rectangle, page.to_shown));
      continue;
    }
    const bool is_field = kind == "Widget";
    const std::string contents = is_field ? field_value(annotation) : annotation["Contents"].text();
    const bool shows_contents = is_field || kind == "FreeText";
    found.has_comments = found.has_comments || (!shows_contents && !contents.empty());
    found.has_attachments = found.has_attachments || kind == "FileAttachment";
    if (!is_shown(annotation, resources)) continue;

    const Tag tag = tags.find(annotation.id(), Tags::whole);
    const std::size_t before = drawing.glyphs.size();
    // The file may say that the appearances of its fields are out of date.
    const bool is_stale =
        is_field && !contents.empty() && file.catalog()["AcroForm"]["NeedAppearances"].is_true();
    const Object appearance = appearance_of(annotation);
    note_if_missing("the appearance of an annotation", appearance);
    if (appearance.is_stream() && !is_stale) {
      interpreter.draw_appearance(appearance, *rectangle, tag);
    }
    if (shows_contents && drawing.glyphs.size() == before) {
      const Rect box = page.to_shown.apply(*rectangle).shared({0, 0, page.width, page.height});
      set_value(annotation, contents, box, tag, file, drawing);
    }
  }
  return found;
}

}  // namespace verbatim::pdf
