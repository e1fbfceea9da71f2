#include "isolate/pool.hpp"

#include <algorithm>

namespace verbatim {
namespace {

// A program that keeps more documents than this shares workers between them.
constexpr std::size_t most_waiting_workers = 16;

// A failure here has no document to be charged to: all its answers have been given.
bool closes_cleanly(Worker& worker) noexcept {
  try {
    if (worker.has_document()) worker.close();
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace

Pool::Lease::~Lease() {
  const std::lock_guard lock(pool_.mutex_);
  pool_.idle_.splice(pool_.idle_.begin(), worker_);
}

std::list<Worker> Pool::take_idle(const SourceView& source, Choice choice) {
  const std::lock_guard lock(mutex_);
  auto found = std::find_if(idle_.begin(), idle_.end(),
                            [&](const Worker& worker) { return worker.holds(source); });
  if (found == idle_.end() && choice == Choice::best) {
    found = std::find_if(idle_.begin(), idle_.end(), std::mem_fn(&Worker::is_vacant));
    if (found == idle_.end() && idle_.size() >= most_waiting_workers) --found;
  }
  std::list<Worker> taken;
  if (found != idle_.end()) taken.splice(taken.end(), idle_, found);
  return taken;
}

Pool::Lease Pool::lease(const SourceView& source) {
  while (true) {
    std::list<Worker> taken = take_idle(source, Choice::best);
    if (taken.empty()) {
      taken.emplace_back(std::make_shared<Process>(isolation_));
      return {*this, std::move(taken)};
    }
    Worker& worker = taken.front();
    if (worker.is_usable() && (worker.holds(source) || closes_cleanly(worker))) {
      return {*this, std::move(taken)};
    }
  }
}

void Pool::close(const SourceView& source) noexcept {
  std::list<Worker> taken = take_idle(source, Choice::holder);
  if (!taken.empty() && taken.front().is_usable() && closes_cleanly(taken.front())) {
    const Lease returned(*this, std::move(taken));
  }
}

}  // namespace verbatim
