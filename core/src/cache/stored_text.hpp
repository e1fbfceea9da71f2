#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cache/kept_rendition.hpp"
#include "store/store_file.hpp"
#include "store/versions.hpp"

namespace verbatim {

// The rendition of a stored version. If the store keeps one, only the stretches that are asked for
// are read. If not, or if that is stale or damaged, the source is read anew; and a costly rendition
// is then kept, unless the store is read-only.
//
// A rendition that it gives holds until the next question. Every function throws what the document
// and the store throw.
class StoredText {
 public:
  // `open` is called only if the source has to be read.
  StoredText(const Engine& engine, StoreFile& file, const Version& version, StoredSource source,
             std::function<Document()> open);

  // With the map and landmarks of a passage, the text of its headings, and the metadata.
  const Rendition& of_passage(Slice passage, std::span<const Slice> headings, bool with_main);
  // The id of the chunk at a position in that passage.
  std::string chunk_at(std::size_t position, bool only_main);

  // With the tables that a range of code points in that passage touches.
  const Rendition& with_tables(Range range);

  // With all that the Markdown of a range of code points needs.
  const Rendition& of_range(Range range, bool with_main);
  // In code points. Ask for a rendition first.
  std::uint64_t length();

  DocumentOutline outline();
  // The code point at which a page starts, or nothing if there is no such page.
  std::optional<std::uint64_t> start_of_page(std::uint64_t page, bool with_main);

 private:
  // A kept rendition, and the state of the store that it is read in.
  struct Kept {
    explicit Kept(StoreFile& file) : database(file.connect()) {}

    StoreFile::Connection database;
    Transaction snapshot{*database, Transaction::Kind::read};
    std::optional<KeptRendition> rendition;
  };

  template <class Read>
  const Rendition* try_kept(Read read);
  const Rendition& read_anew(const Needs& needs);
  void keep(const PackedRendition& rendition, std::int64_t transcripts);

  StoreFile& file_;
  StoredSource source_;
  RenditionKey key_;
  std::function<Document()> open_;
  std::optional<Kept> kept_;
  bool has_damaged_tables_ = false;
  std::optional<Document> document_;
  std::optional<std::vector<ChunkEnd>> chunks_;
  std::optional<std::vector<ChunkEnd>> main_chunks_;
};

}  // namespace verbatim
