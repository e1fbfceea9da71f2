// The part of BlockList that makes items of its entries.
#include "markup/block_list.hpp"

namespace verbatim::markup {

using plugin::Block;

void BlockList::push(plugin::Items& items) const {
  if (items.selector() == "image") {
    for (const Entry& entry : entries_) {
      if (entry.type != Block::image) continue;
      items.push({"image", entry.span}, {{"src", strings_[entry.string]},
                                         {"alt", collapse_space(strings_[entry.string + 1])}});
    }
    return;
  }
  std::vector<std::uint64_t> ends;  // Of the blocks around the next one.
  Fields fields;
  for (const Entry& entry : entries_) {
    if (!wants(entry.type)) continue;
    // An empty cell may stand at the very end of its row.
    const std::uint64_t reach = entry.span.start + (length(entry.span) == 0 ? 0 : 1);
    while (!ends.empty() && ends.back() < reach) ends.pop_back();
    const Span span{entry.span.start,
                    ends.empty() ? entry.span.end : std::min(entry.span.end, ends.back())};
    items.push({.kind = "block", .span = span, .is_container = true},
               describe(entry, ends.size(), fields));
    if (length(span) != 0) ends.push_back(span.end);
  }
}

// Returns as many of `fields` as it has filled.
std::span<const plugin::Field> BlockList::describe(const Entry& entry, std::size_t depth,
                                                   Fields& fields) const {
  fields[0] = {"type", name_of(entry.type)};
  fields[1] = {"depth", depth};
  std::size_t count = 2;
  const auto add_field = [&](std::string_view name, const auto& value) {
    if (value) fields[count++] = {name, *value};
  };
  const auto string = [&](std::size_t which) {
    return entry.string != SIZE_MAX ? &strings_[entry.string + which] : nullptr;
  };
  switch (entry.type) {
    case Block::heading:
      add_field("level", entry.number);
      break;
    case Block::list:
      add_field("ordered", entry.flag);
      break;
    case Block::item:
      add_field("number", entry.number);
      add_field("checked", entry.flag);
      break;
    case Block::code:
      if (string(0) != nullptr && !string(0)->empty()) add_field("language", string(0));
      break;
    case Block::table:
      add_field("layout", entry.flag);
      break;
    case Block::cell:
      add_field("header", entry.flag);
      add_field("rowSpan", entry.number);
      add_field("colSpan", &entry.columns);
      break;
    case Block::link:
      add_field("href", string(0));
      break;
    case Block::image:
      add_field("src", string(0));
      add_field("alt", string(1));
      break;
    default:
      break;
  }
  return std::span(fields).first(count);
}

}  // namespace verbatim::markup
