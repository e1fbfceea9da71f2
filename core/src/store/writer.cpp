#include "store/writer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace verbatim {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t most_waiting_bytes = std::uint64_t{16} << 20U;
constexpr std::uint64_t large_change_bytes = std::uint64_t{4} << 20U;
constexpr std::size_t most_waiting_changes = 2048;

void commit(Database& database, const std::vector<Writer::Change>& group) {
  std::optional<Transaction> transaction;
  for (const Writer::Change& change : group) {
    if (!change.apply) continue;
    database.check_interruption();
    if (!transaction) transaction.emplace(database, Transaction::Kind::write);
    change.apply(database);
  }
  if (transaction) transaction->commit();
  for (const Writer::Change& change : group) {
    if (change.report) change.report();
  }
}

}  // namespace

Writer::Writer(Database& database, unsigned jobs) : database_(database), overlaps_(jobs != 1) {
  // Room for the pages that a group changes, so that they are written once. Readers need less.
  database_.script("PRAGMA cache_size = -8192");
}

Finish Writer::finish_with(Change change, const WaitForTurn& wait_for_turn) {
  if (change.bytes > large_change_bytes) wait_for_turn();
  return [this, kept = std::move(change)]() mutable { add(std::move(kept)); };
}

void Writer::add(Change change) {
  waiting_bytes_ += change.bytes;
  waiting_.push_back(std::move(change));
  if (is_due()) start_commit();
}

void Writer::flush() {
  if (commit_.valid()) commit_.get();
  commit(database_, std::exchange(waiting_, {}));
  waiting_bytes_ = 0;
}

bool Writer::is_due() const {
  if (waiting_bytes_ >= most_waiting_bytes || waiting_.size() >= most_waiting_changes) return true;
  // Nothing overlaps the last group, so it should be a small part of the run, however short that
  // is.
  const Clock::time_point now = Clock::now();
  const auto patience = std::clamp<Clock::duration>((now - began_) / 4, 50ms, 500ms);
  return now - last_commit_ >= patience &&
         (!commit_.valid() || commit_.wait_for(0s) == std::future_status::ready);
}

void Writer::start_commit() {
  if (overlaps_) {
    if (commit_.valid()) commit_.get();
    waiting_bytes_ = 0;
    commit_ =
        std::async(std::launch::async, commit, std::ref(database_), std::exchange(waiting_, {}));
  } else {
    flush();
  }
  last_commit_ = Clock::now();
}

}  // namespace verbatim
