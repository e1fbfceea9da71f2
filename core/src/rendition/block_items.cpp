#include "rendition/block_items.hpp"

#include <algorithm>
#include <array>

#include "rendition/figure_cells.hpp"
#include "rendition/grid.hpp"
#include "rendition/items.hpp"
#include "text/boundaries.hpp"
#include "text/word_scan.hpp"

namespace verbatim {
namespace {

std::optional<BlockType> type_named(std::string_view name) {
  const auto& names = plugin::block_names;
  const auto* found =
      std::ranges::find_if(names, [&](std::string_view one) { return is_same_name(one, name); });
  if (found == names.end()) return std::nullopt;
  return static_cast<BlockType>(found - names.begin());
}

// The fields of one item that the engine has a use for.
struct BlockFields {
  std::string_view type, href, src, alt, language;
  std::int64_t depth = 0, level = 1, number = -1, grid_column = 0, row_span = 1, column_span = 1;
  std::optional<bool> header, layout, checked;
  std::optional<BlockType> known_type;  // What `type` names.
};

// Matches the names of a list with those members once, and not for every item.
class BlockFieldReader {
 public:
  explicit BlockFieldReader(const ItemList& list) : list_(list) {
    for (const std::string& name : list.names) {
      const auto* known = std::ranges::find(members, name, &Member::name);
      by_name_.push_back(known != members.end() ? *known : Member());
    }
  }

  // Most items share their fields with an earlier one. The result holds until the next call.
  const BlockFields& fields_of(const ItemList::Item& item) {
    Recent& recent = recent_[item.first_field % recent_.size()];
    if (recent.first_field != item.first_field || recent.field_count != item.field_count) {
      recent = {item.first_field, item.field_count, read(item)};
    }
    return recent.fields;
  }

 private:
  struct Recent {
    std::uint64_t first_field = 0;
    std::uint32_t field_count = 0;
    BlockFields fields;
  };

  [[nodiscard]] BlockFields read(const ItemList::Item& item) const {
    BlockFields fields;
    for (const ItemList::Field& field : list_.fields_of(item)) {
      const Member& member = by_name_[field.name];
      if (field.type == VERBATIM_FIELD_STRING && member.string != nullptr) {
        fields.*member.string = list_.string_of(field);
      } else if (field.type == VERBATIM_FIELD_INTEGER && member.integer != nullptr) {
        fields.*member.integer = static_cast<std::int64_t>(field.value.start);
      } else if (field.type == VERBATIM_FIELD_BOOLEAN && member.flag != nullptr) {
        fields.*member.flag = field.value.start != 0;
      }
    }
    fields.known_type = type_named(fields.type);
    return fields;
  }

  struct Member {
    std::string_view name;
    std::string_view BlockFields::*string;
    std::int64_t BlockFields::*integer;
    std::optional<bool> BlockFields::*flag;
  };

  static constexpr auto members = std::to_array<Member>({
      {.name = "type", .string = &BlockFields::type},
      {.name = "href", .string = &BlockFields::href},
      {.name = "src", .string = &BlockFields::src},
      {.name = "alt", .string = &BlockFields::alt},
      {.name = "language", .string = &BlockFields::language},
      {.name = "depth", .integer = &BlockFields::depth},
      {.name = "level", .integer = &BlockFields::level},
      {.name = "number", .integer = &BlockFields::number},
      {.name = "gridColumn", .integer = &BlockFields::grid_column},
      {.name = "rowSpan", .integer = &BlockFields::row_span},
      {.name = "colSpan", .integer = &BlockFields::column_span},
      {.name = "header", .flag = &BlockFields::header},
      {.name = "layout", .flag = &BlockFields::layout},
      {.name = "checked", .flag = &BlockFields::checked},
  });

  const ItemList& list_;
  std::vector<Member> by_name_;
  std::array<Recent, 127> recent_{};
};

class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, bool has_paragraphs)
      : text_(text), has_paragraphs_(has_paragraphs) {
    blocks_.push_back({{0, text.size()}});
  }

  void reserve(std::size_t blocks) { blocks_.reserve(blocks + 1); }

  // Returns whether there is room for a block at that depth. What lies deeper than the deepest is
  // taken for its content.
  bool go_to(std::int64_t depth) {
    depth_ = std::max<std::int64_t>(depth, 0);
    while (open_.back().depth >= depth_) close();
    return open_.size() <= Structure::deepest;
  }

  void add(BlockType type, Slice found, const BlockFields& fields, std::uint32_t item) {
    Open& parent = open_.back();
    // Of two headings that overlap, the first ends where the second starts.
    if (!has_paragraphs_ && blocks_.size() > 1 && found.start > blocks_.back().slice.start) {
      parent.free = blocks_.back().slice.end = std::min(blocks_.back().slice.end, found.start);
    }
    const std::size_t limit = blocks_[parent.block].slice.end;
    const std::size_t start = std::clamp(found.start, parent.free, limit);
    parent.free = std::clamp(found.end, start, limit);
    Block& block = blocks_.emplace_back();
    block.slice = {start, parent.free};
    block.type = type;
    block.parent = parent.block;
    block.item = item;
    describe(block, fields);
    Open& opened = open_.emplace_back();
    opened.block = static_cast<std::uint32_t>(blocks_.size() - 1);
    opened.depth = depth_;
    opened.free = start;
    opened.is_inline = type >= BlockType::emphasis;
  }

  Structure finish() && {
    while (!open_.empty()) close();
    return {std::move(blocks_), std::move(strings_), has_paragraphs_};
  }

 private:
  struct Open {
    std::uint32_t block;
    std::int64_t depth;  // As the adapter gives it.
    std::size_t free;    // Where its next child may start.
    bool is_inline;      // As far as its children so far go.
  };

  void close() {
    const std::uint32_t index = open_.back().block;
    const bool is_inline = open_.back().is_inline;
    open_.pop_back();
    if (!open_.empty()) open_.back().is_inline &= is_inline;
    Block& block = blocks_.edit(index);
    block.after = static_cast<std::uint32_t>(blocks_.size());
    block.is_inline = is_inline;
    if (block.type != BlockType::table) return;
    settle_grid(blocks_, index, text_);
    merge_figure_cells(blocks_, index, text_);
  }

  static std::uint32_t bounded(std::int64_t number, std::int64_t least) {
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(number, least, INT32_MAX));
  }

  std::uint32_t keep(std::string_view string) {
    if (string.empty()) return 0;
    strings_.emplace_back(string);
    return static_cast<std::uint32_t>(strings_.size() - 1);
  }

  void describe(Block& block, const BlockFields& fields) {
    switch (block.type) {
      case BlockType::heading:
        block.number = fields.level;
        break;
      case BlockType::item:
        block.number = fields.number;
        block.is_checked = fields.checked;
        break;
      case BlockType::code:
        block.target = keep(fields.language);
        break;
      case BlockType::link:
        block.target = keep(fields.href);
        break;
      case BlockType::image:
        block.target = keep(fields.src);
        block.alt = keep(fields.alt);
        break;
      case BlockType::table:
        block.is_layout = fields.layout == true;
        break;
      case BlockType::cell:
        block.number = bounded(fields.grid_column, 0);
        block.row_span = bounded(fields.row_span, 1);
        block.column_span = bounded(fields.column_span, 1);
        block.is_header = fields.header == true;
        break;
      default:
        break;
    }
  }

  std::string_view text_;
  bool has_paragraphs_;
  Blocks blocks_;
  std::vector<std::string> strings_{""};
  std::vector<Open> open_{{0, -1, 0, false}};
  std::int64_t depth_ = 0;
};

}  // namespace

std::string argument_for(BlockTypes types) {
  std::string names;
  for (std::size_t number = 0; number < block_type_count; ++number) {
    const auto type = static_cast<BlockType>(number);
    if (types.contain({type})) names.append(names.empty() ? "" : ",").append(name_of(type));
  }
  return names;
}

Structure structure_of(const Rendition& rendition, const ItemList& items, bool are_blocks,
                       BlockTypes types) {
  BlockFieldReader reader(items);
  TreeBuilder tree(rendition.text, are_blocks);
  tree.reserve(items.items.size());
  for (std::uint32_t index = 0; index < items.items.size(); ++index) {
    const ItemList::Item item = items.items[index];
    const BlockFields& fields = reader.fields_of(item);
    const bool has_room = tree.go_to(fields.depth);
    const std::optional<BlockType> type = are_blocks ? fields.known_type : BlockType::heading;
    if (!has_room || !type || !types.contain({*type})) continue;
    tree.add(*type, trimmed(rendition.text, position_of(rendition, item)), fields, index);
  }
  return std::move(tree).finish();
}

}  // namespace verbatim
