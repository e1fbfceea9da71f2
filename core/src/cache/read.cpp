// Store::read and Store::outline: what a reader pages through a stored document with.
#include <fmt/format.h>

#include <algorithm>
#include <verbatim/store.hpp>

#include "cache/pages.hpp"
#include "cache/stored_text.hpp"
#include "markdown/writer.hpp"
#include "store/reopen.hpp"
#include "text/boundaries.hpp"
#include "text/url.hpp"

namespace verbatim {
namespace {

// The end of its last line, or else of its last word, if that lies in its second half.
std::size_t end_of_words(std::string_view text, Slice slice) {
  if (slice.end == text.size()) return slice.end;
  const std::uint64_t length = length_in(OffsetUnit::codepoint, slice.of(text));
  const std::size_t half = skip_forward(text, slice.start, length / 2);
  const std::string_view tail = Slice{half, slice.end + 1}.of(text);
  for (const std::string_view ends : {"\n", " \t"}) {
    const std::size_t found = tail.find_last_of(ends);
    if (found != std::string_view::npos && found > 0) return half + found;
  }
  return slice.end;
}

Lookup look_up_now(StoreFile& file, const std::string& reference) {
  const StoreFile::Connection database = file.connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  return look_up(*database, reference);
}

// It borrows all that it is given.
StoredText stored_text(const Engine& engine, StoreFile& file, const std::string& reference,
                       const Lookup& lookup) {
  const Version version = version_to_follow(lookup, {});
  const auto open = [&, version] {
    const StoreFile::Connection database = file.connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    const Source source =
        load_source(file, *database, lookup.source, Check::hash, Limits().document_bytes);
    return reopen(engine, source.renamed(reference), version, {});
  };
  return {engine, file, version, lookup.source, open};
}

Error no_such_start(const std::string& message) {
  return {ErrorKind::usage, "bad-argument", message};
}

// The name of a sheet is a heading, and the start of that heading's place.
std::uint64_t start_of_sheet(StoredText& stored, const std::string& name) {
  const std::vector<OutlineEntry> headings = stored.outline().headings;
  const auto sheet = std::ranges::find_if(headings, [&](const OutlineEntry& heading) {
    return heading.level == 1 && heading.text == name && !heading.place.empty();
  });
  if (sheet != headings.end()) return sheet->start;
  throw no_such_start(
      fmt::format("the document has no sheet '{}'; its outline names those that it has", name));
}

std::uint64_t first_code_point(StoredText& stored, const ExcerptOptions& options) {
  if (options.page == 0 && options.sheet.empty()) return options.start;
  if (options.page == 0) return start_of_sheet(stored, options.sheet);
  if (const auto start = stored.start_of_page(options.page, options.main)) return *start;
  const std::size_t count = stored.of_range({0, 0}, options.main).landmarks.pages.size();
  if (count == 0) throw no_such_start("the document has no pages");
  throw no_such_start(fmt::format("there is no page {}: the last is {}", options.page, count));
}

std::string markdown_of(MarkdownWriter& writer, const Rendition& rendition, Slice slice,
                        const ExcerptOptions& options) {
  const std::vector<TextOnPage> pages = split_at_pages(rendition, slice);
  if (!options.mark_pages || pages.empty()) return writer.write(slice, options.main);
  std::string markdown;
  for (const TextOnPage& piece : pages) {
    const std::string own = writer.write(piece.slice, options.main);
    if (own.empty()) continue;
    markdown +=
        fmt::format("{}{}\n\n{}", markdown.empty() ? "" : "\n\n", page_mark(piece.page), own);
  }
  return markdown;
}

// Sets its range and its Markdown, and returns its text.
Slice fill(MarkdownExcerpt& excerpt, MarkdownWriter& writer, const Rendition& rendition,
           Range wanted, const ExcerptOptions& options) {
  for (std::uint64_t count = wanted.end - wanted.start;; count /= 2) {
    Slice slice = *rendition.slice_at({wanted.start, wanted.start + count}, OffsetUnit::codepoint);
    slice.end = end_of_words(rendition.text, slice);
    excerpt.range = rendition.range_of(slice, OffsetUnit::codepoint);
    excerpt.markdown = markdown_of(writer, rendition, slice, options);
    count = excerpt.range.end - wanted.start;
    if (excerpt.markdown.size() <= options.max_bytes || count <= 1) return slice;
  }
}

}  // namespace

DocumentOutline Store::outline(const Engine& engine, const std::string& reference) const {
  const Lookup lookup = look_up_now(*file_, reference);
  return stored_text(engine, *file_, reference, lookup).outline();
}

MarkdownExcerpt Store::read(const Engine& engine, const std::string& reference,
                            const ExcerptOptions& options) const {
  const Lookup lookup = look_up_now(*file_, reference);
  StoredText stored = stored_text(engine, *file_, reference, lookup);

  const std::uint64_t start = first_code_point(stored, options);
  const std::uint64_t most = std::min(options.max_chars, UINT64_MAX - start);
  const Rendition& rendition = stored.of_range({start, start + most}, options.main);
  MarkdownExcerpt excerpt{.document_id = lookup.source.id(),
                          .title = rendition.metadata->short_title(),
                          .length = stored.length(),
                          .warnings = rendition.warnings,
                          .page_count = rendition.landmarks.pages.size()};
  if (start > excerpt.length) {
    throw no_such_start(
        fmt::format("`start` is past the end: the document has {} characters", excerpt.length));
  }

  MarkdownWriter writer(rendition, is_web_url(reference) ? reference : "");
  const Range wanted{start, std::min(start + most, excerpt.length)};
  const Slice words = trimmed(rendition.text, fill(excerpt, writer, rendition, wanted, options));
  const bool may_be_scan = excerpt.page_count > 0;
  const Rendition& placed =
      stored.of_passage({words.start, may_be_scan ? words.end : words.start}, {}, options.main);
  excerpt.page = placed.landmarks.page_at(words.start);
  excerpt.place = placed.landmarks.place_at(words.start);
  if (!may_be_scan) return excerpt;
  if (auto recognition = placed.recognition_of(words)) {
    excerpt.is_recognized = true;
    excerpt.doubted = std::move(recognition->doubted);
  }
  return excerpt;
}

}  // namespace verbatim
