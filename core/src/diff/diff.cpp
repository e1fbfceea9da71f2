// Compares lines first, and then the words of those that differ.
#include <verbatim/diff.hpp>

#include "document/location.hpp"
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
// there. Such scraps are part of the change around them.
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
std::vector<Hunk> changes_between(std::string_view older, std::string_view newer) {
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

Record side_of(Reading& reading, Slice slice, const RecordOptions& options) {
  const std::string_view text = reading.text();
  Record side{{"documentId", reading.source().id()},
              {"text", slice.of(text)},
              {"range", reading.range_of(slice, options.offset_unit)}};
  if (slice.size() > 0) {
    add_bytes(side, reading, slice);
  } else if (text.empty()) {
    side.add("span", Span{0, 0});
  } else {
    // Where the text would be: just after the character before it, or else before the first.
    const std::size_t end = trimmed(text, {0, slice.start}).end;
    const bool is_first = trimmed(text, {0, slice.start}).size() == 0;
    const std::size_t start =
        is_first ? trimmed(text, {0, text.size()}).start : skip_backward(text, end, 1);
    slice = {start, skip_forward(text, start, 1)};
    const Span beside = reading.span_of(slice);
    side.add("span", is_first ? Span{beside.start, beside.start} : Span{beside.end, beside.end});
  }
  if (slice.size() > 0) add_landmarks(side, reading, slice, {.fields = {"page", "place"}});
  return side;
}

std::vector<Record> records_of(Reading& older, Reading& newer, const RecordOptions& options) {
  std::vector<Record> records;
  for (const auto& [before, after] : changes_between(older.text(), newer.text())) {
    records.push_back(options.select({{"source", newer.source().name()},
                                      {"change", before.size() == 0  ? "added"
                                                 : after.size() == 0 ? "removed"
                                                                     : "replaced"},
                                      {"old", side_of(older, before, options)},
                                      {"new", side_of(newer, after, options)},
                                      {"offsetUnit", name_of(options.offset_unit)}}));
  }
  return records;
}

}  // namespace

std::vector<Record> diff(Document& older, Document& newer, const RecordOptions& options) {
  return records_of(reading_of(older), reading_of(newer), options);
}

std::vector<Record> diff(const Engine& engine, const Store& store, const std::string& name,
                         const RecordOptions& options) {
  StoreFile& file = file_of(store);
  const StoreFile::Connection database = file.connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  const Referent referent = look_up(*database, name);
  if (!referent.is_name)
    throw Error(ErrorKind::usage, "usage", "an id has no versions: give a name, or two sources");
  const auto open = [&](const Version& version) {
    const Source source = load_source(file, *database, source_of(*database, version), Check::hash,
                                      Limits().document_bytes);
    return reopen(engine, source.renamed(name), version, {});
  };
  const Version& latest = referent.versions.front();
  Document newer = open(latest);
  if (latest.retired_at != 0) {
    Reading& reading = reading_of(newer);
    const Slice all = trimmed(reading.text(), {0, reading.text().size()});
    if (all.size() == 0) return {};
    const Record nothing{
        {"documentId", nullptr}, {"text", ""}, {"range", Range{0, 0}}, {"span", Span{0, 0}}};
    return {options.select({{"source", name},
                            {"change", "removed"},
                            {"old", side_of(reading, all, options)},
                            {"new", nothing},
                            {"offsetUnit", name_of(options.offset_unit)}})};
  }
  const auto before = std::ranges::find_if(
      referent.versions, [&](const Version& version) { return version.source != latest.source; });
  if (before == referent.versions.end()) return {};
  Document older = open(*before);
  return diff(older, newer, options);
}

}  // namespace verbatim
