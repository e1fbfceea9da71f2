#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/filesystem/operations.hpp>
#include <string>

#include "store/faulty_disk.hpp"
#include "store/format.hpp"
#include "store/scratch.hpp"

namespace verbatim::testing {
namespace {

// A fresh copy of the fixture of one format.
struct OldStore {
  explicit OldStore(int number) : format(number) {
    boost::filesystem::copy_file(
        VERBATIM_FIXTURES_DIR "/format-" + std::to_string(format) + "/store.db", path);
  }

  // The format and all tables of the file, whatever SQLite recovers from its journal.
  [[nodiscard]] std::string layout() const {
    Database database(path, Database::Mode::shared);
    std::string all = std::to_string(format_of(database));
    for (Rows rows = database.query("SELECT sql FROM sqlite_schema ORDER BY name"); rows.next();) {
      all += rows.bytes(0);
    }
    return all;
  }

  int format;
  Scratch scratch;
  std::string path = scratch.path("store");
};

std::string listing_of(const Store& store) {
  std::string all;
  store.list({.engine = &engine()}, [&](const Record& version) { all += to_json(version); });
  return all;
}

// What a store is before and after a migration that nothing disturbs.
struct Expected {
  explicit Expected(int format) {
    const OldStore store(format);
    before = store.layout();
    listing = listing_of(Store(store.path));
    after = store.layout();
    REQUIRE(before != after);
  }

  // Returns whether the store had been migrated.
  [[nodiscard]] bool check(const OldStore& disturbed) const {
    const FaultyDisk mended({});
    const std::string layout = disturbed.layout();
    CHECK((layout == before || layout == after));
    const Store store(disturbed.path);
    CHECK(listing_of(store) == listing);
    CHECK(store.verify([](const std::string&, const Error& error) { FAIL(error.what()); }, 1) > 0);
    CHECK(disturbed.layout() == after);
    return layout == after;
  }

  std::string before;
  std::string after;
  std::string listing;
};

TEST_CASE("a migration that meets a disk fault is whole or undone, and the store is still read") {
  using Fault = FaultyDisk::Fault;
  using enum FaultyDisk::Operation;
  for (const int format : {1, 2}) {
    const Expected expected(format);
    for (Fault fault : {Fault{write, SQLITE_FULL, 0, true}, Fault{write, SQLITE_IOERR_WRITE},
                        Fault{sync, SQLITE_IOERR_FSYNC, 0, true}}) {
      int undone = 0;
      for (;; ++fault.after) {
        INFO("format ", format, ", status ", fault.status, ", after ", fault.after);
        const OldStore old(format);
        {
          const FaultyDisk faulty(fault);
          CHECK(listing_of(Store(old.path)) == expected.listing);
          if (!faulty.has_failed()) break;
        }
        if (!expected.check(old)) ++undone;
      }
      CHECK(undone > 0);
      CHECK(undone < fault.after);
    }
  }
}

TEST_CASE("a migration that is killed at any write is whole or undone") {
  for (const int format : {1, 2}) {
    const Expected expected(format);
    int undone = 0;
    int after = 0;
    for (;; ++after) {
      INFO("format ", format, ", after ", after);
      const OldStore old(format);
      const pid_t child = fork();
      if (child == 0) {
        const FaultyDisk faulty({.status = SQLITE_IOERR_WRITE, .after = after, .kills = true});
        listing_of(Store(old.path));
        _exit(0);
      }
      int status = 0;
      REQUIRE(waitpid(child, &status, 0) == child);
      if (!WIFSIGNALED(status)) break;
      if (!expected.check(old)) ++undone;
    }
    CHECK(undone > 0);
    CHECK(undone < after);
  }
}

TEST_CASE("a store that could not be migrated says why when it is written") {
  const OldStore old(2);
  const FaultyDisk faulty({.status = SQLITE_FULL});
  const Store store(old.path);
  CHECK_THROWS_WITH(static_cast<void>(store.remove("notes.md")),
                    ("the store " + old.path + " cannot be written: the disk is full").c_str());
}

TEST_CASE("a reader of an old store sees what is added once another has migrated it") {
  const OldStore old(1);
  const Store reader(old.path, {.read_only = true});
  const std::string before = listing_of(reader);
  CHECK(old.layout().starts_with('1'));
  const Store writer(old.path);
  const std::string id = writer.ingest(engine(), Source::from_bytes("<a>kelp</a>", "new")).id;
  CHECK(listing_of(reader) != before);
  CHECK(listing_of(reader) == listing_of(writer));
  CHECK(materialized(reader, id) == "<a>kelp</a>");
}

}  // namespace
}  // namespace verbatim::testing
