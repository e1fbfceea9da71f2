#include "check/common_items.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "plugins/descriptor.hpp"
#include "records/faults.hpp"

namespace verbatim::check {
namespace {

// What the item should have and does not, or null.
const char* lack_of(std::string_view selector, const std::optional<std::string>& argument,
                    const ItemList& list, const ItemList::Item& item) {
  const auto has = [&](std::string_view name, std::uint32_t type) {
    return list.find(item, name, type) != nullptr;
  };
  const auto integer = [&](std::string_view name) { return list.integer(item, name).value_or(0); };
  if (selector == "metadata") {
    const auto fields = list.fields_of(item);
    const bool has_value = std::any_of(fields.begin(), fields.end(), [&](const auto& field) {
      return list.names[field.name] == "value";
    });
    if (!has("name", VERBATIM_FIELD_STRING) || !has_value) return "the string 'name' and a 'value'";
  } else if (selector == "heading") {
    if (integer("level") < 1) return "the integer 'level', from 1";
  } else if (selector == "link") {
    if (!has("href", VERBATIM_FIELD_STRING)) return "the string 'href'";
    if (!has("hrefSpan", VERBATIM_FIELD_SPAN) && !has("hrefSpan", VERBATIM_FIELD_NULL)) {
      return "'hrefSpan', a span or null";
    }
  } else if (selector == "image") {
    if (!has("src", VERBATIM_FIELD_STRING) || !has("alt", VERBATIM_FIELD_STRING))
      return "the strings 'src' and 'alt'";
  } else if (selector == "block") {
    const std::int64_t before =
        &item == list.items.data() ? -1 : *list.integer((&item)[-1], "depth");
    const std::int64_t depth = list.integer(item, "depth").value_or(-1);
    if (!has("type", VERBATIM_FIELD_STRING) || depth < 0 || depth > before + 1) {
      return "the string 'type', and an integer 'depth' of at most one more than the item before";
    }
  } else if (selector == "part") {
    if (!has("name", VERBATIM_FIELD_STRING) || !has("byteLength", VERBATIM_FIELD_INTEGER) ||
        !item.has_span) {
      return "the string 'name', the integer 'byteLength' and a span";
    }
  } else if (selector == "attachment") {
    if (!has("name", VERBATIM_FIELD_STRING) || !has("part", VERBATIM_FIELD_STRING))
      return "the strings 'name' and 'part'";
  } else if (selector == "page" && std::to_string(integer("page")) != argument) {
    return "the integer 'page', equal to the argument";
  }
  return nullptr;
}

}  // namespace

void check_common_items(std::string_view selector, const std::optional<std::string>& argument,
                        const ItemList& list) {
  if (find_selector(common_selectors(), selector) == nullptr) return;
  for (const ItemList::Item& item : list.items) {
    if (list.names[item.kind] != selector) {
      throw ContractFault(
          fmt::format("an item is of the kind '{}', not '{}'", list.names[item.kind], selector));
    }
    if (const char* lack = lack_of(selector, argument, list, item)) {
      throw ContractFault(fmt::format("an item needs {}", lack));
    }
  }
}

}  // namespace verbatim::check
