// How a rendition is laid out in the store.
//
// Its text is cut into *stretches* of a fixed size. Each has three *layers*, which are compressed
// apart: its text, where that came from, and its blocks. Positions are those of the whole text, and
// a layer repeats what reaches into it from earlier stretches, so any stretch can be read alone. A
// *summary* has what holds for all of the text. The outline of the whole is a fourth layer of the
// first stretch, since most answers do not need it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/store.hpp>

#include "chunk/ids.hpp"
#include "rendition/rendition.hpp"

namespace verbatim {

// Raise this when the layout changes, or what the engine makes of an adapter's answers.
constexpr int rendition_layout_version = 3;

// A hit or a page mostly lies in one, and zstd still finds enough that repeats.
constexpr std::size_t stretch_bytes = std::size_t{32} << 10U;

enum class Layer : std::int64_t { text, origins, blocks, outline };

struct Summary {
  std::vector<Offsets> starts;  // Of each stretch, and then the end of the text.
  Metadata metadata;
  std::vector<Landmarks::Page> pages;
  std::vector<Warning> warnings;
  bool map_ascends = false;
  bool has_paragraphs = false;
};

struct KeptPart {
  std::uint32_t number = 0;  // With 0, the source itself is the content of a compressed file.
  std::string name;
  Span stored;
};

struct KeptPlace {
  std::size_t at = 0;
  std::string name;
};

// Most of its lists have what starts in the stretch, after the last that starts before it.
struct OriginsLayer {
  std::vector<MapRow> rows;  // Their extents count the bytes as they are, and not as decoded.
  std::vector<KeptPart> parts;
  std::vector<KeptPlace> places;
  std::vector<Landmarks::Box> boxes;
  std::vector<Slice> hidden;
  std::vector<Slice> main;
  std::vector<ChunkEnd> chunks;  // Up to the first that ends after the stretch.
  std::vector<ChunkEnd> main_chunks;
};

struct KeptBlock {
  std::uint32_t index = 0;  // In the whole tree, as is the block's parent.
  Block block;
  std::string target;
  std::string alt;
};

struct BlocksLayer {
  std::vector<KeptBlock> blocks;  // Those that start in the stretch, after those that it lies in.
  std::vector<Slice> main;
  // The text elsewhere that its Markdown draws on, such as the header of a table.
  std::vector<Slice> context;
};

// As zstd frames with checksums.
std::string pack(std::string_view text);
std::string pack(Summary summary);
std::string pack(OriginsLayer layer);
std::string pack(BlocksLayer layer);
std::string pack(std::vector<OutlineEntry> outline);

// These throw DamagedRendition.
void unpack(std::string_view packed, std::string& text);
void unpack(std::string_view packed, Summary& summary);
void unpack(std::string_view packed, OriginsLayer& layer);
void unpack(std::string_view packed, BlocksLayer& layer);
void unpack(std::string_view packed, std::vector<OutlineEntry>& outline);

}  // namespace verbatim
