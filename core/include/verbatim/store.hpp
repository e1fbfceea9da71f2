// The store: one file that keeps sources byte for byte, with their names and a search index.
//
// A *reference* is an id ("sha256:" and eight or more hex digits) or a name, which stands for its
// latest version. One that matches nothing is an io Error whose code is "not-stored".
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/batch.hpp>
#include <verbatim/document.hpp>
#include <verbatim/engine.hpp>
#include <verbatim/error.hpp>
#include <verbatim/export.hpp>
#include <verbatim/record.hpp>
#include <verbatim/source.hpp>

namespace verbatim {

class StoreFile;

// The part of a store that is seen, by patterns as in a Selection. All else is as if it had never
// been stored: no call finds it, by name or by id.
struct Scope {
  std::vector<std::string> include = {};
  std::vector<std::string> exclude = {};

  [[nodiscard]] bool is_whole() const { return include.empty() && exclude.empty(); }
};

struct StoreOptions {
  bool create = false;  // Make the store, for its owner alone, if the file is missing or empty.
  // Asked often, from any thread. Once it says yes, the call in hand throws an io Error whose code
  // is "interrupted". What that call has reported stays true.
  std::function<bool()> interrupted = {};
  bool read_only = false;  // Never write to it. If its index is behind, a search makes its own.
  // Bring a store of an older format to today's. Without that, or if it cannot be written, it is
  // left as it is and can only be read.
  bool migrate = true;
  Scope scope = {};  // Unless it is whole, it implies `read_only`.
};

// Which names. Each list that is not empty narrows the choice.
struct Selection {
  // Patterns as in .gitignore. A name below the current folder is matched from there.
  std::vector<std::string> include = {};
  std::vector<std::string> exclude = {};
  std::vector<std::string> formats = {};
};

struct Outcome;

struct IngestOptions {
  ReadOptions read = {};
  std::string name = {};  // In place of the name that a source would have.
  bool index = true;      // Add to the search index now, rather than at the next search.
  // Store the records of a web archive, rather than the archive, and open a ZIP file whatever its
  // name. It implies `open_containers`.
  bool unpack = false;
  // How to make descriptors. Without it none is made, which is faster.
  std::optional<RecordOptions> describe = {};
  unsigned jobs = 0;  // 0 is one a core.
  // Do not read files that are unchanged since the last sync, and retire the names below the walk's
  // folders whose files are gone.
  bool sync = false;
  // Is told the WARC-Type of every record that `unpack` meets, one call at a time, on any thread.
  // That of a record whose header is damaged is "unreadable".
  std::function<void(const std::string& type)> count_record = {};
  // Let a sync retire all of a folder that has no files. Otherwise that folder fails, with the code
  // "empty-folder".
  bool allow_empty = false;
  // Of a ZIP, tar or mbox file, or of a document with attachments, also store each file inside, as
  // "outer!/inner". The walk's `exclude` holds for those too. With or without this, what was once
  // unpacked from a file and is no longer in it is retired.
  bool open_containers = true;
  // hOCR or ALTO of another program, to keep in place of what OCR would find in the one source that
  // is ingested. It has a page for each of that source's, or for each that is a picture.
  std::optional<Source> transcript = {};
  // Is told, in its turn, of a source that is stored and waits for OCR. Its outcome comes after
  // those of all others, with the depth 0.
  std::function<void(const Outcome&)> put_off = {};

  [[nodiscard]] bool opens_containers() const { return open_containers || unpack; }
};

// What became of one source. Unless the status is `failed` or `left_inside`, its bytes are durable.
struct Outcome {
  enum class Status {
    failed,
    added,
    already_stored,
    repaired,
    unchanged,  // Only in a sync. The descriptor of this and the next is the record of `list`.
    retired,
    // A member that cannot be taken out of its outer file, which is stored. With `unpack`, which
    // asks for it in so many words, that is `failed`.
    left_inside,
  };

  Status status = Status::failed;
  std::string source = {};  // Its name as given.
  std::string id = {};
  std::uint64_t size = 0;
  std::string format = {};
  // Why it failed. If it is stored: why it has no text, which is a decline or a plugin's fault; or
  // in a merge, that a transcript of it is damaged.
  std::optional<Error> problem = {};
  std::vector<Warning> warnings = {};
  Record descriptor = {};  // If asked for, and it is stored. A plugin's fault is its `error`.
  std::size_t depth = 0;   // For a member, one more than that of its outer file, which came before.
};

// What reading a stored source came across.
struct Findings {
  std::optional<Error> problem = {};  // Why it has no text: a decline, or a plugin's fault.
  std::vector<Warning> warnings = {};
};

using TakeRecord = std::function<void(Record)>;
// Is told of each source in order, one call at a time, on any thread.
using TakeOutcome = std::function<void(Outcome)>;
// Is told of a source that could not be dealt with, while the work on the others goes on.
using TakeProblem = std::function<void(const std::string& source, const Error&)>;

struct RefreshOptions {
  // A format takes the place of the stored one, and needs references. So does an encoding, which
  // without references is only for sources that are opaque.
  ReadOptions read = {};
  bool index = true;  // Bring the search index up to date now, rather than at the next search.
  unsigned jobs = 0;
};

struct RestoreOptions {
  bool overwrite = false;
  unsigned jobs = 0;
};

struct SearchOptions {
  std::uint64_t top = 10;
  bool all_versions = false;  // Not only the latest version of each name.
  bool reindex = false;       // Build the index anew first.
  RecordOptions records = {};
  Limits limits = {};  // For the documents that are not indexed yet.
  unsigned jobs = 0;
  bool any = false;   // The query is a question: rank by any of its words, and by their stems.
  bool main = false;  // Only the main content.
  Selection selection = {};
  // By the date that a document gives itself: on or after a day, and before one. A day is written
  // "2025-03-01"; "2025-03" and "2025" stand for their first. With either, the undated are left
  // out.
  std::string after = {};
  std::string before = {};
  std::string author = {};  // One of a document's authors must have all these words.
};

struct ListOptions {
  bool current = false;  // Only the latest version of each name, unless that is retired.
  Selection selection = {};
  // For paging through current names: at most so many, from the first `source` after this one.
  std::uint64_t most = UINT64_MAX;
  std::string after = {};
  // A store does not know the rules that make a text. Without this, `textProfile` is null.
  const Engine* engine = nullptr;
  // Leaves out those that have text. Where that is not known, `engine` reads the source.
  bool unreadable = false;
};

// Positions and sizes count code points of canonical text.
struct ExcerptOptions {
  std::uint64_t start = 0;
  std::uint64_t max_chars = 8000;
  // Links and wide tables can make Markdown much longer than its text. Less text is then taken.
  std::uint64_t max_bytes = UINT64_MAX;
  bool main = false;  // Only the main content.
  // In place of `start`: a page or slide, from 1; or else the name of a sheet.
  std::uint64_t page = 0;
  std::string sheet = {};
  bool mark_pages = false;  // Put its page_mark before the text of each page or slide.
};

// A stretch of a stored document.
struct MarkdownExcerpt {
  std::string document_id;
  std::optional<std::string> title = {};
  std::uint64_t length = 0;  // Of the whole text.
  Range range = {};          // It ends after a line or a word, if it can.
  std::string markdown = {};
  std::vector<Warning> warnings = {};  // About the whole document.
  // Where it starts, and how many pages there are, in the formats that have these.
  std::uint64_t page = 0;
  std::string place = {};
  std::uint64_t page_count = 0;
  bool is_recognized = false;             // OCR has read some of it.
  std::vector<std::string> doubted = {};  // The words of that which it was not sure of.
};

// A heading that has text.
struct OutlineEntry {
  std::int64_t level = 1;
  std::string text = {};    // Of a very long one, the start.
  std::uint64_t start = 0;  // In code points of canonical text.
  std::uint64_t page = 0;   // From 1, if the format has pages.
  std::string place = {};
};

struct DocumentOutline {
  std::string document_id;
  std::optional<std::string> title = {};
  std::uint64_t length = 0;  // Of the whole text, in code points.
  std::vector<OutlineEntry> headings = {};
  std::vector<Warning> warnings = {};
};

struct RemoveOptions {
  bool dry_run = false;            // Only say what would go.
  const Engine* engine = nullptr;  // As in ListOptions.
};

// An open store. Copies share it, and may be used from several threads; other processes may use the
// same file. Every function throws an io Error if the file cannot be read or written, and an
// integrity Error rather than hand over bytes that do not match their hash.
class VERBATIM_API Store {
 public:
  // The code of the Error is "no-store" if the file is missing, and "not-a-store" or "newer-store"
  // if it is refused, in which case it is untouched.
  explicit Store(const std::string& path, StoreOptions options = {});

  // Stores all that a walk finds: a file under its absolute path, standard input without a name.
  void ingest(const Engine& engine, Walk& walk, const IngestOptions& options,
              const TakeOutcome& take) const;
  // Stores one source under its own name, as it stands. Never unpacks, and throws if it fails.
  [[nodiscard]] Outcome ingest(const Engine& engine, const Source& source,
                               const IngestOptions& options = {}) const;
  // Adds the sources and names of another store, each source checked against its hash.
  void merge(const Store& other, const TakeOutcome& take, unsigned jobs = 0) const;

  // Detects the format and encoding of the versions of these references again, or of all if there
  // are none. None loses its text, or a format that was chosen. Hands over {"source", "status",
  // "document", "textProfile"} for each, once that is durable. The status is "unchanged", or
  // "refreshed" with the `previous` reading; a `decline` is that of the new one. It also renews
  // the Findings that are missing or stale.
  void refresh(const Engine& engine, const std::vector<std::string>& references,
               const RefreshOptions& options, const TakeRecord& take,
               const TakeProblem& problem) const;

  // A stored source, named `reference` and read as it was ingested; a format or encoding
  // in `options` overrides that. If it was ingested in two formats or encodings and
  // `options` does not choose, throws a usage Error whose code is "ambiguous-reading".
  [[nodiscard]] Document open(const Engine& engine, const std::string& reference,
                              const ReadOptions& options = {}) const;

  // A stretch of a stored source as Markdown. Where the store keeps its rendition, the cost does
  // not grow with the document. Throws a usage Error for a start, page or sheet that it lacks.
  [[nodiscard]] MarkdownExcerpt read(const Engine& engine, const std::string& reference,
                                     const ExcerptOptions& options = {}) const;

  // Where the store keeps its rendition, the source is not read.
  [[nodiscard]] DocumentOutline outline(const Engine& engine, const std::string& reference) const;

  // The store keeps these, so the source is read only if they are missing or stale.
  [[nodiscard]] Findings findings(const Engine& engine, const std::string& reference) const;

  // Hands over the original bytes in pieces, after all of them have been checked.
  void materialize(const std::string& reference,
                   const std::function<void(std::string_view)>& take) const;
  // Writes them to a file, which appears whole or not at all.
  void materialize(const std::string& reference, const std::string& path) const;
  // Writes the latest version of every name below a folder, and never outside it. Hands over
  // {"source", "documentId", "path"} for each file that is written.
  void materialize_all(const std::string& folder, const RestoreOptions& options,
                       const TakeRecord& take, const TakeProblem& problem) const;

  // Hands over a record for each version: by name, and the oldest first. It has the Findings, as
  // `readable`, `decline` or `error`, and `warnings`. `readable` is null where they are not known;
  // `refresh` renews those.
  void list(const TakeRecord& take) const;
  void list(const ListOptions& options, const TakeRecord& take) const;
  // The revisit records of web archives whose originals are not stored, each with its `source`, its
  // `archive` and what it `refersTo`. One becomes a version as soon as its original arrives.
  [[nodiscard]] std::vector<Record> missing_originals() const;
  // Checks every source against its hash, then the file itself. Returns the number of sources.
  [[nodiscard]] std::uint64_t verify(const TakeProblem& problem, unsigned jobs = 0) const;
  // Removes a source with all its names, a name with all its versions, or all the names below a
  // folder; and what was unpacked from any of those. Bytes go when nothing names them any more.
  // Returns the versions that went, as list() gives them. What lies in a stored file that would
  // stay is refused: a usage Error whose code is "inside-another" names that as its `outer`.
  // It writes the whole file anew, so that nothing of them can be read in it; if another reader
  // prevents that, the code of the Error is "not-erased".
  [[nodiscard]] std::vector<Record> remove(const std::string& reference) const;
  // The same for several, which is much quicker than one by one.
  void remove(const std::vector<std::string>& references, const RemoveOptions& options,
              const TakeRecord& take, const TakeProblem& problem) const;

  // The best passages that hold all the words and "phrases" of the query, or with `any` some of
  // them, the best first. Indexes what is missing or stale beforehand. Throws a usage Error for a
  // day that is none.
  [[nodiscard]] std::vector<Record> search(const Engine& engine, std::string_view query,
                                           const SearchOptions& options,
                                           const TakeProblem& problem) const;

 private:
  friend StoreFile& file_of(const Store& store) { return *store.file_; }

  std::shared_ptr<StoreFile> file_;
};

// What a person can open to see a stored name: its page on the web, or its file. For one that was
// unpacked, that is the outer file. Empty if it is neither. A PDF that is not inside another file
// opens at `pdf_page`, unless that is 0.
VERBATIM_API std::string url_of_name(const std::string& name, std::uint64_t pdf_page = 0);

// As in "<!-- page 4 -->". A quote that runs across one is found all the same.
VERBATIM_API std::string page_mark(std::uint64_t page);

// Whether writing to `path` would harm the store at `store`: it is that file, or has the name of
// one of its journals. Neither need exist.
VERBATIM_API bool belongs_to_store(const std::string& path, const std::string& store);

}  // namespace verbatim
