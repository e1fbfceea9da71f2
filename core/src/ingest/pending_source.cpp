#include "ingest/arrival.hpp"

#include <memory>

namespace verbatim {
namespace {

std::uint64_t bytes_held_by(const Arrival& arrival) {
  std::uint64_t bytes = arrival.entry ? arrival.entry->bytes() : 0;
  if (!arrival.content) return bytes;
  for (const std::string& piece : arrival.content->pieces) bytes += piece.size();
  for (const Transcript& transcript : arrival.transcripts) bytes += transcript.frame.size();
  // A descriptor holds the text, and so at worst about as much as the source.
  if (!arrival.outcome.descriptor.fields().empty()) bytes += arrival.content->size;
  return bytes + (arrival.content->source ? arrival.content->size : 0);
}

void put(Database& database, Arrival& arrival) {
  const Placed placed = put_source(database, *arrival.content);
  for (Version& version : arrival.versions) {
    version.source = placed.row;
    put_version(database, std::move(version));
  }
  for (const Transcript& transcript : arrival.transcripts) {
    put_transcript(database, placed.row, transcript);
  }
  if (arrival.entry) put_entry(database, placed.row, *arrival.entry);
  arrival.outcome.status = placed.status;
}

// A source that is streamed is read again as it is written. If that fails, only it is lost.
void put_streamed(Database& database, Arrival& arrival) {
  database.run("SAVEPOINT streamed");
  try {
    put(database, arrival);
  } catch (const StoreFault&) {
    throw;
  } catch (const Error& error) {
    database.run("ROLLBACK TO streamed");
    arrival = Arrival::failure(arrival.outcome.source, error);
  }
  database.run("RELEASE streamed");
}

}  // namespace

Arrival Arrival::failure(std::string source, const Error& error) {
  return {{.source = std::move(source), .problem = error}};
}

Writer::Change change_for(Arrival arrival, const TakeOutcome& take) {
  const auto shared = std::make_shared<Arrival>(std::move(arrival));
  Writer::Change change{.bytes = bytes_held_by(*shared),
                        .report = [shared, &take] { take(std::move(shared->outcome)); }};
  if (const std::optional<Content>& content = shared->content) {
    const auto how = content->source && !content->source->is_whole() ? put_streamed : put;
    change.apply = [shared, how](Database& database) { how(database, *shared); };
  }
  return change;
}

}  // namespace verbatim
