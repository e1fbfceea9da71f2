#include <doctest/doctest.h>

#include <map>
#include <vector>

#include "store/faulty_disk.hpp"
#include "store/scratch.hpp"

namespace verbatim::testing {
namespace {

using Operation = FaultyDisk::Operation;

constexpr int batch_count = 3;

// Three folders of sources, each ingested as a batch of its own.
struct Batches {
  Batches() {
    for (unsigned number = 0; number < 2 * batch_count; ++number) {
      const std::string name = std::to_string(number / 2) + '/' + std::to_string(number);
      const std::string bytes =
          number % 2 == 0 ? noise(20'000, number) : "<a>kelp " + std::to_string(number) + "</a>";
      scratch.write(name, bytes);
      originals[scratch.path(name)] = bytes;
    }
  }

  void ingest(const std::string& path, unsigned jobs, const TakeOutcome& take) const {
    const Store store(path, {.create = true});
    for (int batch = 0; batch < batch_count; ++batch) {
      Walk walk({scratch.path(std::to_string(batch))});
      store.ingest(engine(), walk, {.jobs = jobs}, take);
    }
  }

  void check_holds(const std::string& path, const std::vector<std::string>& names) const {
    const Store store(path);
    const auto no_problem = [](const std::string&, const Error& error) { FAIL(error.what()); };
    CHECK(store.verify(no_problem, 1) >= names.size());
    for (const std::string& name : names) CHECK(materialized(store, name) == originals.at(name));
  }

  Scratch scratch;
  std::map<std::string, std::string> originals;
};

TEST_CASE("a write or sync that fails is an io error, and loses nothing that was reported") {
  struct Case {
    Operation operation;
    int status;
    const char* code;
    int step;  // Between the operations that are made to fail.
  };
  const Batches batches;
  int run = 0;
  for (const Case& fault : {Case{Operation::write, SQLITE_FULL, "disk-full", 11},
                            Case{Operation::write, SQLITE_IOERR_WRITE, "io", 13},
                            Case{Operation::sync, SQLITE_IOERR_FSYNC, "io", 1}}) {
    std::size_t most_reported_before_a_fault = 0;
    for (int after = 0;; after += fault.step) {
      CAPTURE(fault.status);
      CAPTURE(after);
      const std::string path = batches.scratch.path("store" + std::to_string(++run));
      std::vector<std::string> reported;
      const TakeOutcome note = [&](const Outcome& outcome) { reported.push_back(outcome.source); };
      {
        const FaultyDisk disk({fault.operation, fault.status, after, run % 2 == 0});
        try {
          batches.ingest(path, 1 + run % 3, note);
          REQUIRE_FALSE(disk.has_failed());
          break;
        } catch (const Error& error) {
          CHECK(error.kind() == ErrorKind::io);
          CHECK(error.code() == fault.code);
        }
      }
      most_reported_before_a_fault = std::max(most_reported_before_a_fault, reported.size());
      const FaultyDisk mended({});
      batches.check_holds(path, reported);

      reported.clear();
      batches.ingest(path, 1, note);
      CHECK(reported.size() == batches.originals.size());
      batches.check_holds(path, reported);
    }
    CHECK(most_reported_before_a_fault > 0);
  }
}

TEST_CASE("a source is reported only after its commit is synced") {
  const Batches batches;
  const FaultyDisk disk({.operation = Operation::sync});
  std::size_t reported = 0;
  batches.ingest(batches.scratch.path("store"), 1, [&](const Outcome&) {
    CHECK(disk.has_failed());  // With a fault that does nothing, this says that a sync was seen.
    CHECK_FALSE(disk.has_unsynced_journal());
    ++reported;
  });
  CHECK(reported == batches.originals.size());
}

}  // namespace
}  // namespace verbatim::testing
