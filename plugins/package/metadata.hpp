#pragma once

#include <span>
#include <string>
#include <string_view>
#include <verbatim/plugin/items.hpp>

#include "markup/ascii.hpp"
#include "package/xml_tree.hpp"

namespace verbatim::package {

// An element whose text is metadata, and the name that its item has.
struct Property {
  Name element;
  std::string_view name;
};

// Gives an item for each child of `holder` that is one of `properties`, and is not blank.
inline void push_metadata(Element holder, std::span<const Property> properties,
                          plugin::Items& items) {
  for (const Element child : holder.children()) {
    for (const auto& [element, name] : properties) {
      if (element != child.name()) continue;
      const std::string value = markup::collapse_space(child.text());
      if (!value.empty())
        items.push({"metadata", child.span()}, {{"name", name}, {"value", value}});
    }
  }
}

}  // namespace verbatim::package
