// Chunks: a document's text in pieces for retrieval, each with its place in the source.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/export.hpp>
#include <verbatim/record.hpp>

namespace verbatim {

// Sizes count code points, whatever the offset unit of the records.
struct VERBATIM_API ChunkOptions {
  std::uint64_t max_chars = 1500;
  std::uint64_t overlap = 0;  // The most that a chunk repeats of the one before.
  RecordOptions records = {};
  bool main = false;      // Only the main content.
  bool markdown = false;  // Give each chunk the field `markdown` too.

  // Throws a usage Error unless `overlap` is less than `max_chars`.
  void check() const;
};

// The chunks in order. Only white space lies between them, and with `main` what is not main.
// Throws what the document throws.
VERBATIM_API void chunk(Document& document, const ChunkOptions& options,
                        const std::function<void(Record)>& take);
VERBATIM_API std::vector<Record> chunk(Document& document, const ChunkOptions& options = {});

}  // namespace verbatim
