#include "ingest/intake.hpp"

#include <new>
#include <verbatim/encoding.hpp>

#include "ingest/scan_queue.hpp"
#include "search/passages.hpp"
#include "source/state.hpp"
#include "store/reopen.hpp"

namespace verbatim {
namespace {

// For a source whose document cannot describe itself.
Record bare_descriptor(const Source& source, const Version& version, const Error& problem) {
  const StoredSource stored{.hash = source.content_hash(), .size = source.size()};
  return {{"source", source.name()},
          {"document", stored_document(version, stored).record()},
          {"representation", nullptr},
          {problem.kind() == ErrorKind::decline ? "decline" : "error", problem.record()}};
}

// The document does not know if only its index has been declined.
Record descriptor_of(Document& document, const Outcome& outcome, const RecordOptions& options) {
  Record descriptor = document.describe(options);
  if (!outcome.problem || descriptor.find("decline") != nullptr) return descriptor;
  const Record decline = options.select({{"decline", outcome.problem->record()}});
  for (const Field& field : decline.fields()) descriptor.add(field.name, field.value);
  return descriptor;
}

// So that hashing gigabytes does not keep Ctrl-C waiting.
Source interruptible(const Source& source, const StoreFile& file) {
  if (source.is_whole()) return source;
  const auto state = std::make_shared<Source::State>();
  state->bytes = source.bytes();
  state->size = source.size();
  state->stream = [source, &file](const auto& take) {
    source.stream([&](std::string_view bytes) {
      file.check_interruption();
      take(bytes);
    });
  };
  return {state, source.name()};
}

// Returns the decline, if there is one. Asking for that first would cost a pass over the source.
std::optional<Error> add_passages(Document& document, IndexEntry& entry) {
  try {
    entry.passages = passages_of(document);
    return std::nullopt;
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::decline) throw;
    return error;
  }
}

// The versions with text that `version` may turn out to be. One that was opaque is detected anew.
std::vector<Version> known_readings(StoreFile& file, const Content& content, Version version) {
  if (!content.known) return {};
  version.source = content.known->row;
  const StoreFile::Connection database = file.connect();
  std::vector<Version> known = versions_like(*database, version);
  std::erase_if(known, [](const Version& other) { return other.opaque; });
  return known;
}

bool was_read_with(const Version& known, const ReadOptions& options) {
  return known.encoding_option == options.encoding && known.media_type_hint == options.media_type &&
         (options.format.empty() ? known.format_origin != FormatOrigin::chosen
                                 : options.format == known.format);
}

// Opens a source, and notes in `version` how. One that is stored under this name is read as it was
// then, whatever today's detectors would make of it: only `refresh` changes that.
Document open_and_note(const Engine& engine, const Source& source, const ReadOptions& options,
                       const std::vector<Version>& known, Version& version) {
  const auto open_like = [&](const Version& earlier) {
    Document document =
        reopen(engine, source, earlier, {.limits = options.limits, .allowance = options.allowance});
    version.note(document.detection(), options);
    version.encoding_option = earlier.encoding_option;
    version.media_type_hint = earlier.media_type_hint;
    if (options.format.empty()) version.format_origin = earlier.format_origin;
    return document;
  };
  for (const Version& earlier : known) {
    if (was_read_with(earlier, options) && is_loaded(engine, earlier.format)) {
      return open_like(earlier);
    }
  }
  Document document = engine.open(source, options);
  // The store keeps the text that other options once gave, so it must not be reported as unread.
  if (document.detection().is_opaque() && options.format.empty() && options.encoding.empty()) {
    for (const Version& earlier : known) {
      if (is_loaded(engine, earlier.format)) return open_like(earlier);
    }
  }
  warn_if_truncated(document, version.provenance);
  version.note(document.detection(), options);
  return document;
}

// So that reading it runs no OCR. A transcript that is damaged counts as none, and is made again.
Source with_kept_transcripts(const Source& source, StoreFile& file,
                             const std::optional<StoredSource>& stored,
                             const std::vector<Transcript>& given) {
  return with_transcripts(source, [&file, stored, given] {
    std::vector<Transcript> all;
    if (stored) all = transcripts_of(*file.connect(), stored->row);
    all.insert(all.end(), given.begin(), given.end());
    return Transcripts{current_of(all, stored.value_or(StoredSource())).pages};
  });
}

// What a given transcript is held against. One that was given earlier may have been the wrong one.
Source as_read_by_ocr(const Source& source, StoreFile& file,
                      const std::optional<StoredSource>& stored) {
  return with_transcripts(source, [&file, stored] {
    if (!stored) return Transcripts();
    std::vector<Transcript> all = transcripts_of(*file.connect(), stored->row);
    std::erase_if(all, [](const Transcript& one) { return is_given_by_user(one.made_by); });
    return Transcripts{current_of(all, *stored).pages};
  });
}

std::vector<Transcript> given_transcripts(Document& document, const Source& file) try {
  if (!file.is_whole())
    throw Error(ErrorKind::usage, "usage", "it is over the limit document-bytes");
  std::vector<Transcript> given;
  const std::string text = decode_text(file.bytes()).text;
  for (const auto& [page, transcript] : reading_of(document).transcripts_in(text).pages) {
    given.push_back(packed(page, transcript));
  }
  return given;
} catch (const Error& error) {
  throw Error(ErrorKind::usage, "bad-transcript",
              "the transcript " + file.name() + " cannot be taken: " + error.what());
}

// Reads a source to its end, for its outcome, its findings and the index.
class Examination {
 public:
  Examination(const Engine& engine, const Source& source, const Version& version,
              const IngestOptions& options, PendingSource& pending)
      : engine_(engine), source_(source), version_(version), options_(options), pending_(pending) {}

  // `read` opens the document, and may call `examine_all`.
  template <class Read>
  void run(Read read) {
    std::optional<Document> opened;
    try {
      read(opened);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::plugin && error.kind() != ErrorKind::decline) throw;
      note_problem(error);
    } catch (const std::bad_alloc&) {
      if (!opened) throw;
      note_problem(out_of_memory());
    }
    if (opened) pending_.cost += reading_of(*opened).budget().cost();
    conclude();
  }

  void examine_all(Document& document) {
    Outcome& outcome = pending_.outcome;
    if (pending_.entry) {
      outcome.problem = add_passages(document, *pending_.entry);
    } else {
      outcome.problem = examine(document).problem;
    }
    if (options_.describe)
      outcome.descriptor = descriptor_of(document, outcome, *options_.describe);
    outcome.warnings = document.warnings();
  }

 private:
  void note_problem(const Error& error) {
    pending_.outcome.problem = error;
    if (is_out_of_memory(error)) pending_.entry.reset();  // So that a search tries again.
    if (!options_.describe) return;
    pending_.outcome.descriptor =
        options_.describe->select(bare_descriptor(source_, version_, error));
  }

  void conclude() {
    Outcome& outcome = pending_.outcome;
    outcome.format = version_.format;
    if (!pending_.scans.empty()) return;
    if (!outcome.problem || is_finding(*outcome.problem)) {
      pending_.findings = findings_to_keep(engine_, version_, {outcome.problem, outcome.warnings});
    }
    if (options_.opens_containers()) {  // These are about to be stored too.
      std::erase_if(outcome.warnings, [](const Warning& one) { return one.code == "attachment"; });
    }
    if (options_.describe && !version_.provenance.archive.empty()) {
      const Record archive = options_.describe->select({{"archive", version_.provenance.record()}});
      for (const Field& field : archive.fields()) outcome.descriptor.add(field.name, field.value);
    }
  }

  const Engine& engine_;
  const Source& source_;
  const Version& version_;
  const IngestOptions& options_;
  PendingSource& pending_;
};

}  // namespace

PendingSource take_in(const Engine& engine, StoreFile& file, const Candidate& candidate,
                      const IngestOptions& options) {
  const Source source = interruptible(candidate.source, file);
  ReadOptions read = options.read;
  if (!candidate.media_type_hint.empty()) read.media_type = candidate.media_type_hint;
  read.allowance = candidate.allowance;

  PendingSource pending{
      .outcome = {.source = source.name(), .id = source.id(), .size = source.size()},
      .content = Content::of(source, file),
      .cost = candidate.cost};
  const std::optional<StoredSource>& stored = pending.content->known;
  Version& version = pending.versions.emplace_back(Version{.name = candidate.name,
                                                           .encoding_option = read.encoding,
                                                           .media_type_hint = read.media_type,
                                                           .provenance = candidate.provenance});
  const auto open = [&](const Source& transcribed) {
    return open_and_note(engine, transcribed, read, known_readings(file, *pending.content, version),
                         version);
  };
  Examination examination(engine, source, version, options, pending);
  examination.run([&](std::optional<Document>& document) {
    if (options.transcript && candidate.is_input) {
      document = open(as_read_by_ocr(source, file, stored));
      pending.transcripts = given_transcripts(*document, *options.transcript);
    }
    document = open(with_kept_transcripts(source, file, stored, pending.transcripts));
    if (options.index && !version.opaque) {
      // If what follows fails, the entry stays empty, and no search meets the fault again.
      IndexEntry entry = empty_entry(engine, version);
      const bool is_indexed = stored && pending.transcripts.empty() &&
                              has_passages(*file.connect(), stored->row, entry);
      if (!is_indexed) pending.entry = entry;
    }
    if (candidate.decline) throw Error(*candidate.decline);
    pending.scans = scans_to_read(*document, version, read.ocr);
    for (const Scan& scan : pending.scans) pending.cost.bytes += price::scan(scan.drawn_pixels());
    if (pending.scans.empty()) {
      examination.examine_all(*document);
    } else {
      pending.entry.reset();
    }
  });
  std::vector<Warning>& warnings = pending.outcome.warnings;
  warnings.insert(warnings.end(), candidate.warnings.begin(), candidate.warnings.end());
  return pending;
}

Outcome take_in_transcribed(const Engine& engine, StoreFile& file, const Source& source,
                            const Version& version, const Outcome& first,
                            const IngestOptions& options) {
  const Source named = source.renamed(first.source);
  PendingSource pending{.outcome = {first.status, first.source, first.id, first.size}};
  if (options.index) pending.entry = empty_entry(engine, version);
  Examination examination(engine, named, version, options, pending);
  examination.run([&](std::optional<Document>& document) {
    document = reopen(engine, named, version, {.limits = options.read.limits});
    examination.examine_all(*document);
  });

  const StoreFile::Connection database = file.connect();
  Transaction transaction(*database, Transaction::Kind::write);
  if (const std::optional<StoredSource> stored =
          source_with_hash(*database, source.content_hash())) {
    if (pending.findings) replace_findings(*database, stored->row, *pending.findings);
    if (pending.entry) put_entry(*database, stored->row, *pending.entry);
  }
  transaction.commit();
  std::vector<Warning>& warnings = pending.outcome.warnings;
  warnings.insert(warnings.end(), first.warnings.begin(), first.warnings.end());
  return std::move(pending.outcome);
}

Outcome outcome_of_revisit(const Engine& engine, StoreFile& file, const Version& version,
                           const IngestOptions& options) {
  const StoreFile::Connection database = file.connect();
  const StoredSource stored = source_of(*database, version);
  if (!options.describe)
    return {Outcome::Status::already_stored, version.name, stored.id(), stored.size,
            version.format};
  const Source source =
      load_source(file, *database, stored, Check::checksums, options.read.limits.document_bytes);
  IngestOptions alike = options;
  alike.index = false;
  alike.read.ocr.mode = OcrMode::off;
  alike.read.encoding = version.encoding_option;
  Outcome outcome = take_in(engine, file,
                            {source.renamed(version.name), version.name, version.media_type_hint,
                             version.provenance},
                            alike)
                        .outcome;
  outcome.status = Outcome::Status::already_stored;
  return outcome;
}

}  // namespace verbatim
