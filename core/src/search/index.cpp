#include "search/index.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "cache/tables.hpp"
#include "search/ranking.hpp"
#include "search/words.hpp"
#include "store/format.hpp"

namespace verbatim {
namespace {

// Raise this when passages are cut in another way.
constexpr int passage_rules_version = 1;

// If its columns change, give `search_progress` a new name and drop the old one here. An index with
// other columns then counts as none.
//
// FTS5 keeps no copy of the text, so deleting takes a pass over the whole index. The words of a
// forgotten passage therefore stay, under a row number that is never used again, until `remove`
// purges them, or they are so many that the index is built anew.
constexpr const char* schema = R"(
DROP TABLE IF EXISTS {0}.search_state;
DROP TABLE IF EXISTS {0}.search_progress;
DROP TABLE IF EXISTS {0}.search_formats;
DROP TABLE IF EXISTS {0}.search_languages;
DROP TABLE IF EXISTS {0}.search_entries;
DROP TABLE IF EXISTS {0}.search_passages;
DROP TABLE IF EXISTS {0}.search_words;
CREATE TABLE {0}.search_progress (
  id INTEGER PRIMARY KEY,
  indexed_through INTEGER NOT NULL,
  passages_added INTEGER NOT NULL,
  passages_forgotten INTEGER NOT NULL,
  bytes_added INTEGER NOT NULL);
INSERT INTO {0}.search_progress VALUES (1, 0, 0, 0, 0);
CREATE TABLE {0}.search_languages (language TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE {0}.search_formats (
  format TEXT PRIMARY KEY,
  stamp TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE {0}.search_entries (
  source INTEGER NOT NULL,
  format TEXT NOT NULL,
  encoding TEXT NOT NULL,
  first_passage INTEGER NOT NULL,
  passage_count INTEGER NOT NULL,
  language TEXT NOT NULL,
  date TEXT NOT NULL,
  authors TEXT NOT NULL,
  PRIMARY KEY (source, format, encoding)) WITHOUT ROWID;
CREATE TABLE {0}.search_passages (
  id INTEGER PRIMARY KEY,
  source INTEGER NOT NULL,
  slices TEXT NOT NULL);
CREATE VIRTUAL TABLE {0}.search_words USING fts5 (
  terms, stems, about, content = '', columnsize = 0, tokenize = 'ascii');
INSERT INTO {0}.search_words (search_words, rank) VALUES ('automerge', 16), ('crisismerge', 32);
)";

std::string stamp_of(const Engine& engine, std::string_view format) {
  for (const PluginInfo& plugin : engine.plugins()) {
    if (plugin.id != format) continue;
    return fmt::format("{} passages/{} {}", plugin.text_profile, passage_rules_version,
                       word_rules_version());
  }
  return {};
}

bool has_stamp(Database& database, const IndexEntry& entry) {
  return database.integer("SELECT 1 FROM search_formats WHERE format = ? AND stamp = ?",
                          entry.format, entry.stamp) != 0;
}

struct EntryRow {
  std::int64_t source;
  std::string format;
  std::string encoding;
  std::int64_t first_passage;
  std::int64_t passage_count;
};

template <class... Arguments>
std::vector<EntryRow> entries(Database& database, const char* condition,
                              const Arguments&... arguments) {
  std::vector<EntryRow> found;
  const std::string select =
      "SELECT source, format, encoding, first_passage, passage_count FROM search_entries WHERE ";
  for (Rows rows = database.query(select + condition, arguments...); rows.next();) {
    found.push_back(
        {rows.integer(0), rows.string(1), rows.string(2), rows.integer(3), rows.integer(4)});
  }
  return found;
}

void forget(Database& database, const std::vector<EntryRow>& forgotten) {
  for (const EntryRow& entry : forgotten) {
    database.run("DELETE FROM search_entries WHERE source = ? AND format = ? AND encoding = ?",
                 entry.source, entry.format, entry.encoding);
    database.run("DELETE FROM search_passages WHERE id >= ? AND id < ?", entry.first_passage,
                 entry.first_passage + entry.passage_count);
    database.run(
        "UPDATE search_progress SET passages_forgotten = passages_forgotten + ? WHERE id = 1",
        entry.passage_count);
  }
}

// Each rebuilding is paid for by as many passages forgotten as it has to add.
void reset_if_mostly_forgotten(Database& database) {
  if (database.integer("SELECT 2 * passages_forgotten > passages_added FROM search_progress") !=
      0) {
    reset_index(database);
  }
}

// The start and size of a passage and then of each of its headings, as in "900 1200 0 14".
std::string slices_of(const Passage& passage) {
  std::string slices = fmt::format("{} {}", passage.slice.start, passage.slice.size());
  for (const Slice heading : passage.headings)
    slices += fmt::format(" {} {}", heading.start, heading.size());
  return slices;
}

Passage passage_with(const std::string& slices) {
  std::istringstream numbers(slices);
  std::vector<Slice> all;
  for (std::size_t start = 0, size = 0; numbers >> start >> size;)
    all.push_back({start, start + size});
  return all.empty() ? Passage() : Passage{all.front(), {all.begin() + 1, all.end()}};
}

void add_passages(Database& database, std::int64_t row, std::int64_t source,
                  const Passages& passages) {
  if (passages.all.empty()) return;
  std::int64_t bytes = 0;
  for (const Passage& passage : passages.all) {
    database.run("INSERT INTO search_passages VALUES (?, ?, ?)", row, source, slices_of(passage));
    database.run("INSERT INTO search_words (rowid, terms, stems, about) VALUES (?, ?, ?, ?)",
                 words_row(row++, passage.slice.size()), passage.terms, passage.stems,
                 passage.about);
    bytes += static_cast<std::int64_t>(passage.slice.size());
  }
  database.run("INSERT OR IGNORE INTO search_languages VALUES (?)", passages.language);
  database.run("UPDATE search_progress SET bytes_added = bytes_added + ? WHERE id = 1", bytes);
}

// Every version up to `indexed_through` is opaque or has an entry, so no search looks at it again.
void note_progress(Database& database, std::int64_t passages_added) {
  const std::optional<Version> unindexed = next_unindexed(database, 0);
  database.run("UPDATE search_progress SET indexed_through = ?, passages_added = ? WHERE id = 1",
               unindexed ? unindexed->row - 1 : database.integer("SELECT max(id) FROM versions"),
               passages_added);
}

}  // namespace

std::uint64_t IndexEntry::bytes() const {
  std::uint64_t total = passages.rendition ? passages.rendition->bytes() : 0;
  for (const Passage& passage : passages.all) total += passage.bytes();
  return total;
}

IndexEntry empty_entry(const Engine& engine, const Version& version) {
  return {version.format, version.encoding, stamp_of(engine, version.format)};
}

bool has_index(Database& database) { return has_derived_table(database, "search_progress"); }

bool has_passages(Database& database, std::int64_t source, const IndexEntry& entry) {
  const Transaction snapshot(database, Transaction::Kind::read);
  return has_index(database) && has_stamp(database, entry) &&
         database.integer(
             "SELECT passage_count FROM search_entries WHERE source = ? AND format = ? AND "
             "encoding = ?",
             source, entry.format, entry.encoding) > 0;
}

void put_entry(Database& database, std::int64_t source, const IndexEntry& entry) {
  if (!has_index(database)) reset_index(database);
  if (!has_stamp(database, entry)) {
    forget_format(database, entry.format);
    database.run("INSERT INTO search_formats VALUES (?, ?)", entry.format, entry.stamp);
  }
  const std::vector<EntryRow> old = entries(database, "source = ? AND format = ? AND encoding = ?",
                                            source, entry.format, entry.encoding);
  std::int64_t row = database.integer("SELECT passages_added FROM search_progress");
  // A twin may have got there first, from this batch or from another process.
  if (old.empty() || old.front().passage_count == 0) {
    forget(database, old);
    const auto& [date, authors] = entry.passages.byline;
    database.run("INSERT INTO search_entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", source, entry.format,
                 entry.encoding, row + 1, std::ssize(entry.passages.all), entry.passages.language,
                 date, fmt::format("{}", fmt::join(authors, "\n")));
    add_passages(database, row + 1, source, entry.passages);
    row += std::ssize(entry.passages.all);
    if (const std::optional<PackedRendition>& rendition = entry.passages.rendition) {
      keep_rendition(database, {source, entry.format, entry.encoding}, *rendition);
    }
  }
  note_progress(database, row);
}

void forget_source(Database& database, std::int64_t source) {
  drop_renditions(database, source);
  if (!has_index(database)) return;
  forget(database, entries(database, "source = ?", source));
  if (is_named(database, source)) {
    database.run("UPDATE search_progress SET indexed_through = 0 WHERE id = 1");
  }
  reset_if_mostly_forgotten(database);
}

void forget_unused(Database& database, std::int64_t source) {
  drop_unused_renditions(database, source);
  if (!has_index(database)) return;
  std::vector<EntryRow> unused = entries(database, "source = ?", source);
  each_version_of(database, source, [&](const Version& version) {
    std::erase_if(unused, [&](const EntryRow& entry) {
      return entry.format == version.format && entry.encoding == version.encoding;
    });
    return !unused.empty();
  });
  forget(database, unused);
  reset_if_mostly_forgotten(database);
}

void forget_format(Database& database, const std::string& format) {
  if (database.integer("SELECT 1 FROM search_formats WHERE format = ?", format) == 0) return;
  forget(database, entries(database, "format = ?", format));
  database.run("DELETE FROM search_formats WHERE format = ?", format);
  database.run("UPDATE search_progress SET indexed_through = 0 WHERE id = 1");
  reset_if_mostly_forgotten(database);
}

// To delete a row, FTS5 must be told its words, and it can tell those itself. They leave its pages
// only once all are merged.
void purge_forgotten(Database& database) {
  if (!has_index(database)) return;
  database.script(fmt::format(R"(
CREATE VIRTUAL TABLE temp.search_places USING fts5vocab (main, search_words, instance);
CREATE TABLE temp.search_forgotten AS SELECT doc, group_concat(term, ' ') AS words FROM search_places
  WHERE doc / {} NOT IN (SELECT id FROM search_passages) GROUP BY doc;
DROP TABLE temp.search_places;
INSERT INTO search_words (search_words, rowid, terms) SELECT 'delete', doc, words FROM search_forgotten;
DROP TABLE temp.search_forgotten;
INSERT INTO search_words (search_words) VALUES ('optimize');
)",
                              words_row(1, 0)));
}

void reset_index(Database& database) {
  // SQLite looks for a table among the temporary ones first, so no other statement need know.
  database.script(fmt::format(schema, database.is_read_only() ? "temp" : "main"));
}

std::optional<Version> next_unindexed(Database& database, std::int64_t after) {
  if (!has_index(database)) return next_with_text(database, after);
  const std::int64_t through = database.integer("SELECT indexed_through FROM search_progress");
  return next_with_text(database, std::max(after, through), [&](const Version& version) {
    return database.integer(
               "SELECT 1 FROM search_entries WHERE source = ? AND format = ? AND encoding = ?",
               version.source, version.format, version.encoding) == 0;
  });
}

std::vector<std::string> stale_formats(Database& database, const Engine& engine) {
  std::vector<std::string> formats;
  if (!has_index(database)) return formats;
  for (Rows rows = database.query("SELECT format, stamp FROM search_formats"); rows.next();) {
    const std::string stamp = stamp_of(engine, rows.string(0));
    if (!stamp.empty() && stamp != rows.bytes(1)) formats.push_back(rows.string(0));
  }
  return formats;
}

std::optional<IndexedPassage> passage_at(Database& database, std::int64_t row) {
  Rows rows = database.query(
      "SELECT source, format, encoding, slices, language FROM search_passages JOIN "
      "search_entries USING (source) WHERE id = ?1 AND ?1 - first_passage BETWEEN 0 AND "
      "passage_count - 1",
      row);
  if (!rows.next()) return std::nullopt;
  return IndexedPassage{rows.integer(0), rows.string(1), rows.string(2),
                        passage_with(rows.string(3)), rows.string(4)};
}

Byline byline_at(Database& database, const IndexedPassage& found) {
  Rows rows = database.query(
      "SELECT date, authors FROM search_entries WHERE source = ? AND format = ? AND encoding = ?",
      found.source, found.format, found.encoding);
  if (!rows.next()) return {};
  Byline byline{rows.string(0)};
  std::istringstream lines(rows.string(1));
  for (std::string author; std::getline(lines, author);) byline.authors.push_back(author);
  return byline;
}

std::optional<std::int64_t> end_of_document(Database& database, std::int64_t row) {
  Rows rows = database.query(
      "SELECT first_passage + passage_count FROM search_passages JOIN search_entries USING "
      "(source) WHERE id = ?1 AND ?1 - first_passage BETWEEN 0 AND passage_count - 1",
      row);
  return rows.next() ? std::optional(rows.integer(0)) : std::nullopt;
}

std::optional<Surroundings> surroundings_of(Database& database, std::int64_t row) {
  std::array<std::optional<Passage>, 3> three;
  for (Rows rows = database.query(
           "SELECT id, slices FROM search_passages WHERE id BETWEEN ?1 - 1 AND ?1 + 1 AND "
           "source = (SELECT source FROM search_passages WHERE id = ?1)",
           row);
       rows.next();) {
    three.at(rows.integer(0) - row + 1) = passage_with(rows.string(1));
  }
  const auto& [before, own, after] = three;
  if (!own) return std::nullopt;
  return Surroundings{own->slice.size(), before && before->headings == own->headings,
                      after && after->headings == own->headings};
}

IndexSize size_of_index(Database& database) {
  return {database.integer("SELECT passages_added FROM search_progress"),
          database.integer("SELECT bytes_added FROM search_progress")};
}

std::vector<std::string> indexed_languages(Database& database) {
  std::vector<std::string> languages;
  for (Rows rows = database.query("SELECT language FROM search_languages"); rows.next();) {
    languages.push_back(rows.string(0));
  }
  return languages;
}

// The table goes when the transaction is rolled back.
Vocabulary::Vocabulary(Database& database) : database_(database) {
  const bool is_temporary =
      database.integer("SELECT 1 FROM sqlite_temp_schema WHERE name = 'search_progress'") != 0;
  database.script(fmt::format(
      "CREATE VIRTUAL TABLE temp.search_vocabulary USING fts5vocab ({}, search_words, row)",
      is_temporary ? "temp" : "main"));
}

std::vector<std::string> Vocabulary::starting(const std::string& start) {
  std::vector<std::string> words;
  for (Rows rows =
           database_.query("SELECT term FROM search_vocabulary WHERE term >= ? AND term < ?", start,
                           start + '\xFF');
       rows.next();) {
    words.push_back(rows.string(0));
  }
  return words;
}

std::optional<Version> version_of(Database& database, const IndexedPassage& found,
                                  bool all_versions, const VersionFilter& is_chosen) {
  std::optional<Version> shown;
  LatestVersions all_latest(database);
  each_version_of(database, found.source, [&](Version version) {
    if (version.format != found.format || version.encoding != found.encoding) return true;
    if (!is_chosen(version)) return true;
    const bool latest = all_latest.is_current(version);
    const bool is_best = latest && !version.name.empty();
    if (latest || (all_versions && !shown)) shown = std::move(version);
    return !is_best;
  });
  return shown;
}

}  // namespace verbatim
