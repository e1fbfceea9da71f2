#include <verbatim/batch.hpp>
#include <verbatim/store.hpp>

#include "ingest/arrival.hpp"
#include "store/revisits.hpp"
#include "store/store_file.hpp"

namespace verbatim {
namespace {

constexpr std::uint64_t most_merged_in_memory = std::uint64_t{16} << 20U;

// Nothing, if the source has been removed meanwhile.
std::optional<Arrival> fetch(StoreFile& from, std::int64_t row, StoreFile& into) {
  const StoreFile::Connection database = from.connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  const std::optional<StoredSource> stored = source_at(*database, row);
  if (!stored) return std::nullopt;
  Arrival arrival{.outcome = {.id = stored->id(), .size = stored->size}};
  arrival.versions = versions_of(*database, row);
  const Version newest = arrival.versions.empty() ? Version() : arrival.versions.front();
  arrival.outcome.source = label_of(newest, *stored);
  arrival.outcome.format = newest.format;
  try {
    arrival.content = Content::of(
        load_source(from, *database, *stored, Check::hash, most_merged_in_memory), into);
  } catch (const StoreFault&) {
    throw;
  } catch (const Error& error) {
    return Arrival::failure(arrival.outcome.source, error);
  }
  for (Transcript& transcript : transcripts_of(*database, row)) {
    if (std::optional<Error> damage = damage_of(transcript, *stored)) {
      arrival.outcome.problem = std::move(damage);
    } else {
      arrival.transcripts.push_back(std::move(transcript));
    }
  }
  return arrival;
}

}  // namespace

void Store::merge(const Store& other, const TakeOutcome& take, unsigned jobs) const {
  const StoreFile::Connection database = file_->connect();
  const StoreFile::Connection others = other.file_->connect();
  Writer writer(*database, jobs);
  std::int64_t row = 0;
  run_in_order(jobs, [&]() -> Task {
    file_->check_interruption();
    const std::optional<StoredSource> source = source_after(*others, row);
    if (!source) return {};
    row = source->row;
    return [&, row](const WaitForTurn& wait_for_turn) -> Finish {
      std::optional<Arrival> arrival = fetch(*other.file_, row, *file_);
      if (!arrival) return [] {};
      return writer.finish_with(change_for(std::move(*arrival), take), wait_for_turn);
    };
  });
  for (Revisit& revisit : waiting_revisits(*others)) {
    writer.add({.apply = [kept = std::move(revisit)](Database& into) { put_revisit(into, kept); }});
  }
  writer.flush();
  resolve_revisits(*database);
  database->checkpoint();
}

}  // namespace verbatim
