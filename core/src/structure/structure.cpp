#include "structure/structure.hpp"

#include <algorithm>

#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// What lies deeper is taken for its content.
constexpr std::size_t deepest = 48;

std::optional<BlockType> type_named(std::string_view name) {
  for (int type = 0; type <= static_cast<int>(BlockType::note_ref); ++type) {
    if (name_of(static_cast<BlockType>(type)) == name) return static_cast<BlockType>(type);
  }
  return std::nullopt;
}

bool is_wanted(BlockType type, std::initializer_list<BlockType> types) {
  return types.size() == 0 || std::ranges::count(types, type) != 0;
}

ItemList items_of(Reading& reading, std::initializer_list<BlockType> types) {
  std::string names;
  for (const BlockType type : types) names.append(names.empty() ? "" : ",").append(name_of(type));
  Request request{reading.offers("block") ? "block" : "heading"};
  if (request.selector == "block" && !names.empty()) request.argument = names;
  if (request.selector == "heading" && !is_wanted(BlockType::heading, types)) return {};
  try {
    return reading.items(request);
  } catch (const Error& error) {
    if (error.code() != "unsupported-selector") throw;
    return {};
  }
}

}  // namespace

Structure::Structure(Reading& reading, std::initializer_list<BlockType> types)
    : reading_(reading), text_(reading.text()), items_(items_of(reading, types)) {
  build(types);
}

void Structure::build(std::initializer_list<BlockType> types) {
  struct Open {
    std::uint32_t block;
    std::int64_t depth;  // As the adapter gives it.
    std::size_t free;    // Where its next child may start.
  };
  std::vector<Open> open{{0, -1, 0}};
  blocks_.reserve(items_.items.size() + 1);
  blocks_.push_back({{0, text_.size()}, BlockType::figure, 0, 0, 0, false});
  const auto close = [&] {
    Block& closed = blocks_[open.back().block];
    closed.after = static_cast<std::uint32_t>(blocks_.size());
    blocks_[closed.parent].is_inline &= closed.is_inline;
    open.pop_back();
  };

  const bool has_types = reading_.offers("block");
  for (std::uint32_t index = 0; index < items_.items.size(); ++index) {
    const ItemList::Item& item = items_.items[index];
    const std::int64_t depth = std::max<std::int64_t>(items_.integer(item, "depth").value_or(0), 0);
    while (open.back().depth >= depth) close();
    const auto type = has_types ? type_named(items_.string(item, "type")) : BlockType::heading;
    if (!type || !is_wanted(*type, types) || open.size() > deepest) continue;

    const Slice found = trimmed(text_, reading_.position_of(items_, item));
    Open& parent = open.back();
    // Of two headings that overlap, the first ends where the second starts.
    if (!has_types && blocks_.size() > 1 && found.start > blocks_.back().slice.start) {
      parent.free = blocks_.back().slice.end = std::min(blocks_.back().slice.end, found.start);
    }
    const std::size_t limit = blocks_[parent.block].slice.end;
    const std::size_t start = std::clamp(found.start, parent.free, limit);
    const Slice slice{start, std::clamp(found.end, start, limit)};
    parent.free = slice.end;
    blocks_.push_back({slice, *type, index, parent.block, 0, *type >= BlockType::emphasis});
    open.push_back({static_cast<std::uint32_t>(blocks_.size() - 1), depth, start});
  }
  while (!open.empty()) close();
}

std::size_t Structure::child_from(std::size_t parent, std::size_t at) const {
  const auto inside = blocks().subspan(parent + 1, blocks_[parent].after - parent - 1);
  const auto later = std::ranges::partition_point(
      inside, [&](const Block& block) { return block.slice.start < at; });
  if (later == inside.begin()) return parent + 1;
  std::size_t child = parent + (later - inside.begin());
  while (blocks_[child].parent != parent) child = blocks_[child].parent;
  return blocks_[child].slice.end < at ? blocks_[child].after : child;
}

std::optional<std::size_t> Structure::around(std::size_t at, BlockType type) const {
  const auto later = std::ranges::partition_point(
      blocks_, [&](const Block& block) { return block.slice.start <= at; });
  for (std::size_t index = later - blocks_.begin() - 1; index != 0; index = blocks_[index].parent) {
    if (blocks_[index].type == type && at < blocks_[index].slice.end) return index;
  }
  return std::nullopt;
}

std::optional<bool> Structure::flag(const Block& block, std::string_view name) const {
  const auto* field = items_.find(items_.items[block.item], name, VERBATIM_FIELD_BOOLEAN);
  return field != nullptr ? std::optional(field->value.start != 0) : std::nullopt;
}

}  // namespace verbatim
