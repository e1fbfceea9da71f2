#include "office/pptx/templates.hpp"

#include "office/ooxml/names.hpp"
#include "office/pptx/placement.hpp"
#include "office/pptx/surface.hpp"

namespace verbatim::office::pptx {
namespace {

using ooxml::names;

// The type of the master's placeholder that this one descends from.
std::string master_type_of(Element placeholder) {
  const Role role = role_of(placeholder);
  if (role == Role::title) return "title";
  return role == Role::body || role == Role::subtitle ? "body" : *placeholder.attribute("type");
}

void note_box(Template& holder, Element shape, Element placeholder) {
  std::optional<slide::Box> box = box_of(shape);
  const std::string type = master_type_of(placeholder);
  if (!box && holder.master != nullptr && holder.master->boxes_by_type.contains(type)) {
    box = holder.master->boxes_by_type.at(type);
  }
  if (!box) return;
  holder.boxes_by_type.emplace(type, *box);
  if (const auto index = placeholder.integer("idx")) holder.boxes_by_index.emplace(*index, *box);
}

void note_list_styles(Template& holder, Element shape, Element placeholder) {
  const std::string type = master_type_of(placeholder);
  const std::int32_t index = holder.master != nullptr ? placeholder.integer("idx").value_or(0) : 0;
  const auto [entry, is_new] = holder.list_styles.try_emplace({type, index});
  if (!is_new) return;
  std::vector<Element>& styles = entry->second;
  styles.push_back(shape.child(names["p:txBody"]).child(names["a:lstStyle"]));
  if (shape.child(names["p:style"])) return;  // It may set aside all that follow.
  if (holder.master != nullptr) {
    const auto above = holder.master->list_styles.find({type, 0});
    if (above == holder.master->list_styles.end()) return;
    styles.insert(styles.end(), above->second.begin(), above->second.end());
  } else if (type == "title" || type == "body") {
    const Element all = holder.root.child(names["p:txStyles"]);
    styles.push_back(all.child(type == "title" ? names["p:titleStyle"] : names["p:bodyStyle"]));
  }
}

void read_theme(Template& master, Element theme) {
  master.palette = ooxml::Palette(theme);
  const Element mapping = master.root.child(names["p:clrMap"]);
  const ooxml::Palette slots = master.palette;
  for (const std::string_view role : {"bg1", "tx1", "bg2", "tx2", "accent1", "accent2", "accent3",
                                      "accent4", "accent5", "accent6"}) {
    if (const auto slot = mapping.attribute(role)) master.palette.define(role, slots.named(*slot));
  }
  // A style names the colour that it is given as "phClr".
  ooxml::Palette probe;
  probe.define("phClr", white_paint);
  const std::optional<Paint> first = probe.fill_in(theme.descendant(names["a:bgFillStyleLst"]));
  master.has_plain_background = first && first->blends_with(white_paint);
}

}  // namespace

Role role_of(Element placeholder) {
  const std::string type = placeholder.attribute("type").value_or("");
  if (type == "title" || type == "ctrTitle") return Role::title;
  if (type == "subTitle") return Role::subtitle;
  if (type == "hdr" || type == "ftr" || type == "dt") return Role::running;
  return type == "sldNum" ? Role::slide_number : Role::body;
}

Element shapes_of(Element root) { return root.child(names["p:cSld"]).child(names["p:spTree"]); }

ooxml::Bullets Template::bullets_for(Element placeholder) const {
  const auto found = bullets_by_index.find(placeholder.integer("idx").value_or(0));
  if (found != bullets_by_index.end()) return found->second;
  return role_of(placeholder) == Role::body ? body_bullets : ooxml::Bullets();
}

std::span<const Element> Template::list_styles_for(Element placeholder) const {
  const auto found =
      list_styles.find({master_type_of(placeholder), placeholder.integer("idx").value_or(0)});
  if (found == list_styles.end()) return {};
  return found->second;
}

std::optional<slide::Box> Template::box_for(Element placeholder) const {
  const std::optional<std::int32_t> index = placeholder.integer("idx");
  if (index && boxes_by_index.contains(*index)) return boxes_by_index.at(*index);
  const std::string type = master_type_of(placeholder);
  for (const Template* holder = this; holder != nullptr; holder = holder->master) {
    if (holder->boxes_by_type.contains(type)) return holder->boxes_by_type.at(type);
  }
  return std::nullopt;
}

Template& Templates::layout_of(const package::Relationships& of_slide) {
  return read(of_slide.member_of_type("slideLayout"), true);
}

Template& Templates::read(const Member* member, bool is_layout) {
  const auto [entry, is_new] = templates_.try_emplace({member, is_layout});
  Template& found = entry->second;
  if (!is_new || member == nullptr) return found;
  found.root = parts_.read_xml(member, names);
  found.relationships = package::Relationships(parts_, member->name);
  if (is_layout) {
    found.relationships.expect("the text and bullets of a slide's master", member->stored);
    found.master = &read(found.relationships.member_of_type("slideMaster"), false);
    found.has_filled_placeholder = found.master->has_filled_placeholder;
    found.has_other_colours = has_other_colours(found.root, found.relationships);
  } else {
    read_theme(found, parts_.read_xml(found.relationships.member_of_type("theme"), names));
  }
  paint_shapes(found.canvas, found.root, found.top().palette, nullptr);
  found.body_bullets =
      is_layout ? found.master->body_bullets
                : ooxml::with_list_style(
                      {}, found.root.child(names["p:txStyles"]).child(names["p:bodyStyle"]));

  for (const Element shape : shapes_of(found.root).children()) {
    const Element placeholder = ooxml::placeholder_of(shape);
    if (!placeholder) continue;
    note_box(found, shape, placeholder);
    note_list_styles(found, shape, placeholder);
    found.has_filled_placeholder |= is_filled_placeholder(shape, found.top().palette);
    const Role role = role_of(placeholder);
    if (role != Role::body && role != Role::subtitle) continue;
    const ooxml::Bullets bullets = ooxml::with_list_style(
        found.body_bullets, shape.child(names["p:txBody"]).child(names["a:lstStyle"]));
    if (is_layout) {
      found.bullets_by_index.emplace(placeholder.integer("idx").value_or(0), bullets);
    } else {
      found.body_bullets = bullets;
    }
  }
  return found;
}

}  // namespace verbatim::office::pptx
