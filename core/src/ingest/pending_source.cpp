#include "ingest/pending_source.hpp"

#include <memory>

#include "ingest/scan_queue.hpp"

namespace verbatim {
namespace {

std::uint64_t bytes_held_by(const PendingSource& pending) {
  std::uint64_t bytes = pending.entry ? pending.entry->bytes() : 0;
  if (!pending.content) return bytes;
  for (const std::string& piece : pending.content->pieces) bytes += piece.size();
  for (const Transcript& transcript : pending.transcripts) bytes += transcript.frame.size();
  // A descriptor holds the text, and so at worst about as much as the source.
  if (!pending.outcome.descriptor.fields().empty()) bytes += pending.content->size;
  return bytes + (pending.content->source ? pending.content->size : 0);
}

void put(Database& database, PendingSource& pending) {
  const Placed placed = put_source(database, *pending.content);
  for (Version& version : pending.versions) {
    version.source = placed.row;
    put_version(database, std::move(version));
  }
  for (const Transcript& transcript : pending.transcripts) {
    add_transcript(database, placed.row, transcript);
  }
  // Another store's are about the text that its own transcripts give.
  if (placed.status != Outcome::Status::added && !pending.merged_findings.empty() &&
      !transcripts_of(database, placed.row).empty()) {
    pending.merged_findings.clear();
  }
  if (pending.findings) keep_findings(database, placed.row, *pending.findings);
  for (const KeptFindings& kept : pending.merged_findings) {
    keep_findings_if_none(database, placed.row, kept);
  }
  if (pending.entry) put_entry(database, placed.row, *pending.entry);
  pending.outcome.status = placed.status;
}

// A source that is streamed is read again as it is written. If that fails, only it is lost.
void put_streamed(Database& database, PendingSource& pending) {
  database.run("SAVEPOINT streamed");
  try {
    put(database, pending);
  } catch (const StoreFault&) {
    throw;
  } catch (const Error& error) {
    database.run("ROLLBACK TO streamed");
    const std::size_t depth = pending.outcome.depth;
    pending = PendingSource::failure(pending.outcome.source, error);
    pending.outcome.depth = depth;
  }
  database.run("RELEASE streamed");
}

}  // namespace

PendingSource PendingSource::failure(std::string source, const Error& error) {
  return {{.source = std::move(source), .problem = error}};
}

Writer::Change change_for(PendingSource pending, const TakeOutcome& take) {
  const auto shared = std::make_shared<PendingSource>(std::move(pending));
  Writer::Change change{.bytes = bytes_held_by(*shared),
                        .report = [shared, take] { take(std::move(shared->outcome)); }};
  if (const std::optional<Content>& content = shared->content) {
    if (content->source && !content->source->is_whole()) {
      change.apply = [shared](Database& database) { put_streamed(database, *shared); };
    } else {
      change.apply = [shared](Database& database) { put(database, *shared); };
    }
  }
  return change;
}

}  // namespace verbatim
