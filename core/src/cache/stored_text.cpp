#include "cache/stored_text.hpp"

#include <algorithm>

#include "cache/coding.hpp"
#include "markdown/writer.hpp"
#include "store/transcripts.hpp"
#include "structure/outline.hpp"
#include "structure/table.hpp"

namespace verbatim {
namespace {

constexpr Needs needs_of_passage{.blocks = Outline::blocks | Table::blocks, .metadata = true};

}  // namespace

// Null if there is no kept rendition, or no longer.
template <class Read>
const Rendition* StoredText::try_kept(Read read) {
  if (!kept_) return nullptr;
  try {
    return read();
  } catch (const DamagedRendition&) {
    kept_.reset();
  } catch (const StoreFault& fault) {
    if (!fault.is_of_tables()) throw;
    kept_.reset();
    has_damaged_tables_ = true;
  }
  return nullptr;
}

StoredText::StoredText(const Engine& engine, StoreFile& file, const Version& version,
                       StoredSource source, std::function<Document()> open)
    : file_(file),
      source_(std::move(source)),
      key_{source_.row, version.format, version.encoding},
      open_(std::move(open)) {
  const auto plugin = std::ranges::find(engine.plugins(), version.format, &PluginInfo::id);
  if (plugin == engine.plugins().end() || version.opaque) return;
  Database& database = *kept_.emplace(file).database;
  try_kept([&]() -> const Rendition* {
    const auto row = find_rendition(database, key_, rendition_stamp(*plugin));
    if (row && source_at(database, source_.row) == source_)
      kept_->rendition.emplace(database, *row);
    return nullptr;
  });
  if (kept_ && !kept_->rendition) kept_.reset();
}

const Rendition& StoredText::of_passage(Slice passage, std::span<const Slice> headings,
                                        bool with_main) {
  const auto* kept = try_kept([&] { return &kept_->rendition->with_origins(passage, headings); });
  if (kept != nullptr) return *kept;
  return read_anew(needs_of_passage | Needs{.main = with_main});
}

const Rendition& StoredText::with_tables(Range range) {
  const auto* kept = try_kept([&] { return &kept_->rendition->with_blocks(range); });
  return kept != nullptr ? *kept : read_anew(needs_of_passage);
}

std::string StoredText::chunk_at(std::size_t position, bool only_main) {
  if (kept_) return chunk_id_at(kept_->rendition->chunks(only_main), position);
  std::optional<std::vector<ChunkEnd>>& ends = only_main ? main_chunks_ : chunks_;
  if (!ends) ends = chunk_ends(reading_of(*document_), only_main);
  return chunk_id_at(*ends, position);
}

const Rendition& StoredText::of_range(Range range, bool with_main) {
  const auto* kept = try_kept([&] { return &kept_->rendition->with_blocks(range); });
  if (kept != nullptr) return *kept;
  Needs needs = MarkdownWriter::needs;
  needs.main = with_main;
  return read_anew(needs);
}

std::uint64_t StoredText::length() {
  if (kept_) return kept_->rendition->end().in(OffsetUnit::codepoint);
  return length_in(OffsetUnit::codepoint, document_->text());
}

DocumentOutline StoredText::outline() {
  std::vector<OutlineEntry> headings;
  const Rendition* rendition = try_kept([&] {
    headings = kept_->rendition->outline();
    return &kept_->rendition->bare();
  });
  if (rendition == nullptr) {
    rendition = &read_anew({.blocks = {BlockType::heading}, .metadata = true});
    headings = outline_of(*rendition);
  }
  return {source_.id(), rendition->metadata->short_title(), length(), std::move(headings),
          rendition->warnings};
}

std::optional<std::uint64_t> StoredText::start_of_page(std::uint64_t page, bool with_main) {
  const std::vector<Landmarks::Page>& pages = of_range({0, 0}, with_main).landmarks.pages;
  if (page == 0 || page > pages.size()) return std::nullopt;
  // Text before the first mark is on the first page.
  const std::size_t at = page == 1 ? 0 : pages[page - 1].at;
  return of_passage({at, at}, {}, with_main).range_of({at, at}, OffsetUnit::codepoint).start;
}

const Rendition& StoredText::read_anew(const Needs& needs) {
  if (document_) return reading_of(*document_).render(needs);
  const std::int64_t transcripts = stamp_of_transcripts(*file_.connect(), source_.row);
  Reading& reading = reading_of(document_.emplace(open_()));
  if (!file_.connect()->is_read_only() && is_worth_keeping(reading, needs))
    keep(pack(reading), transcripts);
  return reading.render(needs);
}

void StoredText::keep(const PackedRendition& rendition, std::int64_t transcripts) try {
  const StoreFile::Connection database = file_.connect();
  Transaction transaction(*database, Transaction::Kind::write);
  if (source_at(*database, source_.row) != source_) return;  // It has been removed meanwhile.
  if (stamp_of_transcripts(*database, source_.row) != transcripts) return;
  if (has_damaged_tables_) drop_all_renditions(*database);
  keep_rendition(*database, key_, rendition);
  transaction.commit();
} catch (const StoreFault& fault) {
  // The answer is right without it, so a full or damaged disk must not cost the answer.
  if (fault.code() == interruption().code()) throw;
}

}  // namespace verbatim
