#pragma once

#include <list>
#include <mutex>

#include "isolate/worker.hpp"

namespace verbatim {

// The workers of one engine. A worker is lent for one call at a time, and keeps its source between
// calls unless very many documents are in use at once. May be used from several threads.
class Pool {
 public:
  // A worker for one thread alone. It goes back to the pool as the lease ends.
  class Lease {
   public:
    Lease(Pool& pool, std::list<Worker> worker) : pool_(pool), worker_(std::move(worker)) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease();

    Worker& operator*() { return worker_.front(); }
    Worker* operator->() { return &worker_.front(); }

   private:
    Pool& pool_;
    std::list<Worker> worker_;  // Of one: moving a node between lists cannot fail.
  };

  explicit Pool(const Isolation& isolation) : isolation_(isolation) {}

  // The worker that holds this source, or else one with no document open. Throws an Error if none
  // can be started.
  Lease lease(const SourceView& source);
  // Closes the document that is open on this source, if a worker still has it.
  void close(const SourceView& source) noexcept;

 private:
  enum class Choice { holder, best };

  std::list<Worker> take_idle(const SourceView& source, Choice choice);

  Isolation isolation_;
  std::mutex mutex_;
  std::list<Worker> idle_;  // The one that was used last is first.
};

}  // namespace verbatim
