#include "store/intake.hpp"

#include "search/passages.hpp"

namespace verbatim {
namespace {

// For a source whose document cannot describe itself.
Record bare_descriptor(const Source& source, const Version& version, const Error& problem) {
  return {{"source", source.name()},
          {"document",
           document_record(version, {.hash = source.content_hash(), .size = source.size()})},
          {"representation", nullptr},
          {problem.kind() == ErrorKind::decline ? "decline" : "error", problem.record()}};
}

void note_detection(const Detection& detection, Version& version) {
  version.format = detection.format;
  version.media_type = detection.media_type;
  version.encoding = detection.encoding;
  version.opaque = detection.is_opaque();
}

}  // namespace

Arrival take_in(const Engine& engine, StoreFile& file, const Candidate& candidate,
                const IngestOptions& options) {
  const Source& source = candidate.source;
  ReadOptions read = options.read;
  if (!candidate.media_type_hint.empty()) read.media_type = candidate.media_type_hint;

  const std::string& hash = source.content_hash();
  const std::optional<StoredSource> stored = source_with_hash(*file.connect(), hash);
  Arrival arrival{.outcome = {.source = source.name(), .id = source.id(), .size = source.size()},
                  .content = Content::of(source, stored.has_value())};
  Outcome& outcome = arrival.outcome;
  Version& version = arrival.versions.emplace_back(Version{.name = candidate.name,
                                                           .encoding_option = read.encoding,
                                                           .media_type_hint = read.media_type,
                                                           .provenance = candidate.provenance});
  try {
    Document document = engine.open(source, read);
    note_detection(document.detection(), version);
    if (options.index && !version.opaque) {
      // If what follows fails, the entry stays empty, and no search meets the fault again.
      IndexEntry entry = empty_entry(engine, version);
      if (!stored || !has_passages(*file.connect(), stored->row, entry)) arrival.entry = entry;
    }
    if (candidate.decline) throw Error(*candidate.decline);
    outcome.problem = document.decline();
    if (arrival.entry && !outcome.problem) arrival.entry->passages = passages_of(document);
    if (options.describe) outcome.descriptor = document.describe(*options.describe);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::plugin && error.kind() != ErrorKind::decline) throw;
    outcome.problem = error;
    if (options.describe) {
      outcome.descriptor = options.describe->select(bare_descriptor(source, version, error));
    }
  }
  outcome.format = version.format;
  if (options.describe && !version.provenance.archive.empty()) {
    const Record archive = options.describe->select({{"archive", version.provenance.record()}});
    for (const Field& field : archive.fields()) outcome.descriptor.add(field.name, field.value);
  }
  return arrival;
}

}  // namespace verbatim
