#include "office/pptx/templates.hpp"

#include "office/ooxml/names.hpp"

namespace verbatim::office::pptx {

using ooxml::names;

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

Template& Templates::layout_of(const package::Relationships& of_slide) {
  return read(of_slide.member_of_type("slideLayout"), true);
}

Template& Templates::read(const Member* member, bool is_layout) {
  const auto [entry, is_new] = templates_.try_emplace({member, is_layout});
  Template& found = entry->second;
  if (!is_new || member == nullptr) return found;
  found.root = parts_.read_xml(member, names);
  found.relationships = package::Relationships(parts_, member->name);
  if (is_layout) found.master = &read(found.relationships.member_of_type("slideMaster"), false);
  found.body_bullets =
      is_layout ? found.master->body_bullets
                : ooxml::with_list_style(
                      {}, found.root.child(names["p:txStyles"]).child(names["p:bodyStyle"]));

  for (const Element shape : shapes_of(found.root).children()) {
    const Element placeholder = ooxml::placeholder_of(shape);
    const Role role = role_of(placeholder);
    if (!placeholder || (role != Role::body && role != Role::subtitle)) continue;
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
