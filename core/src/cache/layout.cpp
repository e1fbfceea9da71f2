#include "cache/layout.hpp"

#include "cache/coding.hpp"
#include "store/pieces.hpp"

namespace verbatim {
namespace {

// A slice, a span or an extent.
template <class Coder, class Interval>
void code_interval(Coder& coder, Interval& interval, std::uint64_t base) {
  coder.number(interval.start, base);
  coder.number(interval.end, interval.start);
}

template <class Coder>
void code(Coder& coder, std::vector<Slice>& slices) {
  coder.list(slices, [&](Slice& slice, Slice before) { code_interval(coder, slice, before.end); });
}

template <class Coder>
void code(Coder& coder, std::vector<ChunkEnd>& chunks) {
  coder.list(chunks, [&](ChunkEnd& chunk, const ChunkEnd& before) {
    coder.number(chunk.at, before.at);
    coder.string(chunk.id);
  });
}

template <class Coder>
void code(Coder& coder, Summary& summary) {
  coder.list(summary.starts, [&](Offsets& start, const Offsets& before) {
    for (std::size_t unit = 0; unit < start.counts.size(); ++unit) {
      coder.number(start.counts[unit], before.counts[unit]);
    }
  });
  auto& [title, language, base, authors, dates] = summary.metadata;
  for (std::optional<std::string>* fact : {&title, &language, &base}) {
    if (coder.present(*fact)) coder.string(**fact);
  }
  for (std::vector<std::string>* facts : {&authors, &dates}) {
    coder.list(*facts,
               [&](std::string& fact, const std::string& /*before*/) { coder.string(fact); });
  }
  coder.list(summary.pages, [&](Landmarks::Page& page, const Landmarks::Page& before) {
    coder.number(page.at, before.at);
  });
  coder.list(summary.warnings, [&](Warning& warning, const Warning& before) {
    coder.string(warning.code);
    coder.string(warning.message);
    code_interval(coder, warning.span, before.span.end);
    if (!coder.present(warning.part)) return;
    coder.string(warning.part->name);
    code_interval(coder, *warning.part, 0);
  });
  coder.number(summary.map_ascends);
  coder.number(summary.has_paragraphs);
}

template <class Coder>
void code(Coder& coder, OriginsLayer& layer) {
  coder.list(layer.rows, [&](MapRow& row, const MapRow& before) {
    coder.number(row.text_start, before.text_end);
    coder.number(row.text_end, row.text_start);
    coder.number(row.extent.start, before.extent.end);
    coder.number(row.extent.end, row.extent.start + row.text_end - row.text_start);
    coder.number(row.is_verbatim);
    coder.number(row.text_step);
    coder.number(row.byte_step);
  });
  coder.list(layer.parts, [&](KeptPart& part, const KeptPart& before) {
    coder.number(part.number, before.number);
    coder.string(part.name);
    code_interval(coder, part.stored, before.stored.end);
  });
  coder.list(layer.places, [&](KeptPlace& place, const KeptPlace& before) {
    coder.number(place.at, before.at);
    coder.string(place.name);
  });
  coder.list(layer.boxes, [&](Landmarks::Box& box, const Landmarks::Box& before) {
    coder.number(box.at, before.at);
    coder.real(box.x0, before.x1);
    coder.real(box.y0, before.y0);
    coder.real(box.x1, box.x0);
    coder.real(box.y1, before.y1);
    coder.number(box.page, before.page);
    coder.number(box.starts_line);
    coder.number(box.is_recognized);
    coder.number(box.confidence);
  });
  code(coder, layer.hidden);
  code(coder, layer.main);
  code(coder, layer.chunks);
  code(coder, layer.main_chunks);
}

template <class Coder>
void code(Coder& coder, BlocksLayer& layer) {
  coder.list(layer.blocks, [&](KeptBlock& kept, const KeptBlock& before) {
    Block& block = kept.block;
    coder.number(kept.index, before.index);
    coder.number(block.type);
    // Rows share their parent with one another, and cells mostly follow theirs closely.
    coder.number(block.parent, block.type == BlockType::cell ? kept.index : 0);
    code_interval(coder, block.slice, before.block.slice.end);
    coder.number(block.number);
    coder.number(block.row_span);
    coder.number(block.column_span);
    coder.number(block.is_inline);
    coder.number(block.is_header);
    coder.number(block.is_layout);
    if (coder.present(block.is_checked)) coder.number(*block.is_checked);
    coder.string(kept.target);
    coder.string(kept.alt);
  });
  code(coder, layer.main);
  code(coder, layer.context);
}

template <class Coder>
void code(Coder& coder, std::vector<OutlineEntry>& outline) {
  coder.list(outline, [&](OutlineEntry& entry, const OutlineEntry& before) {
    coder.number(entry.level);
    coder.string(entry.text);
    coder.number(entry.start, before.start);
    coder.number(entry.page, before.page);
    coder.string(entry.place);
  });
}

template <class Content>
std::string pack_coded(Content& content) {
  Encoder encoder;
  code(encoder, content);
  return pack(encoder.bytes());
}

template <class Content>
void unpack_coded(std::string_view packed, Content& content) {
  std::string bytes;
  unpack(packed, bytes);
  Decoder decoder(bytes);
  code(decoder, content);
  require_intact(decoder.at_end());
}

}  // namespace

std::string pack(std::string_view text) {
  Encoder frames;
  for (std::size_t at = 0; at < text.size(); at += piece_bytes) {
    const std::string_view piece = text.substr(at, piece_bytes);
    frames.number(piece.size());
    frames.string(compress(piece));
  }
  return frames.bytes();
}

void unpack(std::string_view packed, std::string& text) {
  text.clear();
  std::string frame;
  for (Decoder frames(packed); !frames.at_end();) {
    std::size_t size = 0;
    frames.number(size);
    frames.string(frame);
    require_intact(size <= piece_bytes);
    text.resize(text.size() + size);
    require_intact(decompress(frame, text.data() + text.size() - size, size));
  }
}

std::string pack(Summary summary) { return pack_coded(summary); }
std::string pack(OriginsLayer layer) { return pack_coded(layer); }
std::string pack(BlocksLayer layer) { return pack_coded(layer); }
std::string pack(std::vector<OutlineEntry> outline) { return pack_coded(outline); }

void unpack(std::string_view packed, Summary& summary) { unpack_coded(packed, summary); }
void unpack(std::string_view packed, OriginsLayer& layer) { unpack_coded(packed, layer); }
void unpack(std::string_view packed, BlocksLayer& layer) { unpack_coded(packed, layer); }
void unpack(std::string_view packed, std::vector<OutlineEntry>& outline) {
  unpack_coded(packed, outline);
}

}  // namespace verbatim
