#include <doctest/doctest.h>

#include <atomic>
#include <thread>
#include <vector>

#include "store/names.hpp"
#include "store/pieces.hpp"
#include "store/scratch.hpp"

namespace verbatim::testing {
namespace {

template <class Call>
std::string code_thrown_by(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.code();
  }
  return "nothing";
}

TEST_CASE("sources around the size of a piece come back exactly, whole or streamed") {
  const Scratch scratch;
  const Store store(scratch.path("store"), {.create = true});
  unsigned seed = 0;
  for (const std::uint64_t limit : {std::uint64_t{1} << 30U, std::uint64_t{1}}) {
    for (const std::size_t size :
         {std::size_t{0}, piece_bytes - 1, piece_bytes, 2 * piece_bytes + 1}) {
      const std::string bytes = noise(size, ++seed);
      scratch.write("file", bytes);
      const ReadOptions read{.limits = {.document_bytes = limit}};
      const Source source = Source::from_file(scratch.path("file"), read.limits);
      const std::string id = store.ingest(engine(), source, {.read = read}).id;
      CHECK(store.ingest(engine(), source).status == Outcome::Status::already_stored);
      CHECK(materialized(store, id) == bytes);

      std::string streamed;
      store.open(engine(), id, read).source().stream([&](auto piece) { streamed += piece; });
      CHECK(streamed == bytes);
    }
  }
}

TEST_CASE("a reference that matches nothing has a code of its own") {
  const Scratch scratch;
  CHECK(code_thrown_by([&] { Store(scratch.path("store")); }) == "no-store");
  const Store store(scratch.path("store"), {.create = true});
  for (const auto& [reference, code] : {std::pair{"sha256:0123abcd", "not-stored"},
                                        {"a name", "not-stored"},
                                        {"", "not-stored"},
                                        {"sha256:0123", "bad-id"},
                                        {"sha256:0123abcx", "bad-id"}}) {
    CHECK(code_thrown_by([&, wanted = reference] { (void)store.open(engine(), wanted); }) == code);
  }
}

TEST_CASE("threads share one store") {
  const Scratch scratch;
  const Store store(scratch.path("store"), {.create = true});
  constexpr int thread_count = 4;
  constexpr int rounds = 5;
  std::atomic<int> found = 0;
  std::vector<std::thread> threads;
  threads.reserve(thread_count);
  for (int thread = 0; thread < thread_count; ++thread) {
    threads.emplace_back([&, thread] {
      for (int round = 0; round < rounds; ++round) {
        const std::string word = "w" + std::to_string(thread * rounds + round);
        const Source source = Source::from_bytes("<a>" + word + "</a>", word);
        const Outcome outcome = store.ingest(engine(), source, {.index = round % 2 == 0});
        const auto hits = store.search(engine(), word, {}, [](const auto&, const auto&) {});
        found += hits.size() == 1 && store.open(engine(), outcome.id).text() == word ? 1 : 0;
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  CHECK(found == thread_count * rounds);
}

TEST_CASE("an interrupted call stores nothing more, and leaves the store usable") {
  const Scratch scratch;
  bool stop = true;
  const Store store(scratch.path("store"), {.create = true, .interrupted = [&] { return stop; }});
  const Source source = Source::from_bytes("bytes", "name");
  CHECK(code_thrown_by([&] { (void)store.ingest(engine(), source); }) == "interrupted");
  stop = false;
  CHECK(store.ingest(engine(), source).status == Outcome::Status::added);
}

TEST_CASE("names become paths that stay below a folder") {
  using Names = std::vector<std::string>;
  for (const auto& [names, paths] : std::vector<std::pair<Names, Names>>{
           {{"/docs/a.html"}, {"a.html"}},
           {{"/docs/lib/a", "/docs/library/b"}, {"lib/a", "library/b"}},
           {{"/a", "/b/c"}, {"a", "b/c"}},
           {{"https://host.test", "http://other.test/a/?q=/b"},
            {"host.test/index.html", "other.test/a/index.html?q=%2Fb"}},
           {{"../../up", "a/./b//c", ".", "http://../../x"},
            {"%2E%2E/%2E%2E/up", "a/b/c", "unnamed", "%2E%2E/%2E%2E/x"}},
           {{std::string("a\0b", 3)}, {"a%00b"}}}) {
    CHECK(restored_paths(names) == paths);
  }
}

}  // namespace
}  // namespace verbatim::testing
