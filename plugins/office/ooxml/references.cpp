#include "office/ooxml/references.hpp"

#include "office/ooxml/names.hpp"

namespace verbatim::office::ooxml {

Element read_main(package::Parts& parts, const Member& main, Name root, std::string_view what) {
  const Element found = parts.read_xml(&main, names);
  if (found.name() == root) return found;
  throw plugin::Decline("malformed", "its member " + main.name + " is not " + std::string(what));
}

std::uint32_t link_to(Flow& flow, Element link, std::string_view anchor,
                      const package::Relationships& relationships) {
  const package::Relationship* related = relationships.with_id(link.attribute("r:id"));
  std::string target = related != nullptr ? related->target : "";
  if (const auto place = link.attribute(anchor)) target += '#' + *place;
  const auto target_span = related != nullptr ? related->target_span : link.attribute_span(anchor);
  return target.empty() ? 0 : flow.link(link.span(), std::move(target), target_span);
}

People::People(Element list, std::string_view name) {
  for (const Element person : list.children()) {
    const std::optional<std::string> id = person.attribute("id");
    if (id) names_.emplace(*id, person.attribute(name).value_or(""));
  }
}

std::string_view People::name_of(const std::optional<std::string>& id) const {
  const auto found = id ? names_.find(*id) : names_.end();
  return found != names_.end() ? std::string_view(found->second) : std::string_view();
}

}  // namespace verbatim::office::ooxml
