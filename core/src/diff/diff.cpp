// Compares lines first, and then the words of those that differ.
#include <verbatim/diff.hpp>

#include "diff/change.hpp"
#include "document/reading.hpp"
#include "quote/word_edges.hpp"
#include "store/reopen.hpp"
#include "store/store_file.hpp"
#include "text/boundaries.hpp"
#include "text/hunks.hpp"

namespace verbatim {
namespace {

// Lines or tokens of a stretch of text.
class Segments {
 public:
  Segments(std::string_view text, Slice stretch, std::vector<Slice> slices)
      : start_(stretch.start), slices_(std::move(slices)) {
    for (const Slice slice : slices_) texts_.push_back(slice.of(text));
  }

  [[nodiscard]] const std::vector<std::string_view>& texts() const { return texts_; }

  // The text of some of them. Of none, the point after the one before.
  [[nodiscard]] Slice slice_of(Slice some) const {
    if (some.size() > 0) return {slices_[some.start].start, slices_[some.end - 1].end};
    const std::size_t at = some.start == 0 ? start_ : slices_[some.start - 1].end;
    return {at, at};
  }

 private:
  std::size_t start_;
  std::vector<Slice> slices_;
  std::vector<std::string_view> texts_;
};

Segments lines_in(std::string_view text) {
  std::vector<Slice> lines;
  for (std::size_t at = 0; (at = text.find_first_not_of('\n', at)) != text.npos;
       at = lines.back().end) {
    lines.push_back({at, std::min(text.find('\n', at), text.size())});
  }
  return {text, {}, std::move(lines)};
}

// Two passages that have nothing to do with each other still share "the" and a comma here and
// there. Such words are part of the change around them.
std::vector<Hunk> merge_close_hunks(const std::vector<Hunk>& hunks) {
  const auto size_of = [](const Hunk& hunk) {
    return std::max(hunk.first.size(), hunk.second.size());
  };
  std::vector<Hunk> joined;
  for (Hunk hunk : hunks) {
    for (; !joined.empty(); joined.pop_back()) {
      const Hunk& before = joined.back();
      const std::size_t shared = hunk.first.start - before.first.end;
      if (shared > 2 || shared >= std::min(size_of(before), size_of(hunk))) break;
      hunk = {{before.first.start, hunk.first.end}, {before.second.start, hunk.second.end}};
    }
    joined.push_back(hunk);
  }
  return joined;
}

// In bytes of the two texts.
std::vector<Hunk> differing_slices(std::string_view older, std::string_view newer) {
  std::vector<Hunk> changes;
  const Segments old_lines = lines_in(older);
  const Segments new_lines = lines_in(newer);
  for (const Hunk lines : hunks_between(old_lines.texts(), new_lines.texts())) {
    const Slice before = old_lines.slice_of(lines.first);
    const Slice after = new_lines.slice_of(lines.second);
    const Segments old_words(older, before, tokens_in(older, before));
    const Segments new_words(newer, after, tokens_in(newer, after));
    for (const Hunk words :
         merge_close_hunks(hunks_between(old_words.texts(), new_words.texts()))) {
      changes.push_back({old_words.slice_of(words.first), new_words.slice_of(words.second)});
    }
  }
  return changes;
}

// Where text would be in the source: just after the character before it, or else before the first.
Span point_at(Reading& reading, std::size_t position) {
  const std::string_view text = reading.text();
  if (text.empty()) return {};
  const Slice before = trimmed(text, {0, position});
  if (before.size() > 0) {
    const std::uint64_t end = reading.span_of({skip_backward(text, before.end, 1), before.end}).end;
    return {end, end};
  }
  const std::size_t first = trimmed(text, {0, text.size()}).start;
  const std::uint64_t start = reading.span_of({first, skip_forward(text, first, 1)}).start;
  return {start, start};
}

Change::Side side_of(Reading& reading, Slice slice, OffsetUnit unit) {
  const Rendition& rendition = reading.render();
  Change::Side side{reading.source().id(), std::string(slice.of(rendition.text)),
                    rendition.range_of(slice, unit)};
  if (slice.size() == 0) {
    side.origin.span = point_at(reading, slice.start);
  } else {
    side.origin = rendition.origin_of(slice);
    side.location = rendition.location_of(slice, Change::location_fields());
  }
  return side;
}

}  // namespace

std::vector<Record> diff(Document& older, Document& newer, const RecordOptions& options) {
  Reading& old_reading = reading_of(older);
  Reading& new_reading = reading_of(newer);
  std::vector<Record> records;
  for (const auto& [before, after] : differing_slices(old_reading.text(), new_reading.text())) {
    records.push_back(
        record_of(Change{newer.source().name(), side_of(old_reading, before, options.offset_unit),
                         side_of(new_reading, after, options.offset_unit)},
                  options));
  }
  return records;
}

std::vector<Record> diff(const Engine& engine, const Store& store, const std::string& name,
                         const RecordOptions& options) {
  StoreFile& file = file_of(store);
  const StoreFile::Connection database = file.connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  const Lookup lookup = look_up(*database, name);
  if (!lookup.is_name)
    throw Error(ErrorKind::usage, "usage", "an id has no versions: give a name, or two sources");
  const auto open = [&](const Version& version) {
    const Source source = load_source(file, *database, source_of(*database, version), Check::hash,
                                      Limits().document_bytes);
    return reopen(engine, source.renamed(name), version, {});
  };
  const Version& latest = lookup.versions.front();
  Document newer = open(latest);
  if (latest.retired_at != 0) {
    Reading& reading = reading_of(newer);
    const Slice all = trimmed(reading.text(), {0, reading.text().size()});
    if (all.size() == 0) return {};
    return {record_of(Change{name, side_of(reading, all, options.offset_unit), {}}, options)};
  }
  const auto before = std::ranges::find_if(
      lookup.versions, [&](const Version& version) { return version.source != latest.source; });
  if (before == lookup.versions.end()) return {};
  Document older = open(*before);
  return diff(older, newer, options);
}

}  // namespace verbatim
