// Isolation as a program that embeds the library meets it.
#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <thread>
#include <verbatim/engine.hpp>

namespace verbatim {
namespace {

Engine isolated_engine() {
  return Engine(
      {.plugins = {{"unruly"}}, .plugin_dirs = {TEST_PLUGINS "/unruly"}, .isolation = Isolation{}});
}

Document telling_document(const Engine& engine) {
  return engine.open(Source::from_bytes("unruly observe tell-process\nline\n"));
}

pid_t worker_of(Document& document) {
  return std::stoi(document.observe({"unruly-lines"}, {{"note"}}).at(0)["note"].string());
}

void wait_for_death(pid_t child) {
  siginfo_t info{};
  REQUIRE(::waitid(P_PID, child, &info, WEXITED | WNOWAIT) == 0);
}

TEST_CASE("many open documents share a few workers, and each keeps its own answers") {
  const Engine engine = isolated_engine();
  std::vector<Document> documents;
  std::set<pid_t> workers;
  for (int i = 0; i < 40; ++i) {
    Document& document = documents.emplace_back(
        engine.open(Source::from_bytes("unruly observe tell-process\nline " + std::to_string(i))));
    workers.insert(worker_of(document));
  }
  CHECK(workers.size() <= 16);
  for (std::size_t i = 0; i < documents.size(); ++i) {
    const Record line = documents[i].observe({"unruly-lines"}, {{"literal"}}).at(0);
    CHECK(line["literal"].string() == "line " + std::to_string(i));
  }
}

TEST_CASE("a worker outlives the thread that started it") {
  std::optional<Document> document;
  pid_t first = 0;
  std::thread([&] {
    first = worker_of(document.emplace(telling_document(isolated_engine())));
  }).join();
  CHECK(worker_of(*document) == first);
}

TEST_CASE("a worker that dies between two questions costs neither") {
  Document document = telling_document(isolated_engine());
  const pid_t first = worker_of(document);
  ::kill(first, SIGKILL);
  wait_for_death(first);
  CHECK(worker_of(document) != first);
}

TEST_CASE("no worker is left once the engine and its documents are gone") {
  pid_t worker = 0;
  {
    Document document = telling_document(isolated_engine());
    worker = worker_of(document);
    CHECK(::kill(worker, 0) == 0);
  }
  CHECK(::kill(worker, 0) == -1);
}

TEST_CASE("a fork starts workers of its own, and leaves its parent's alone") {
  std::optional<Document> document = telling_document(isolated_engine());
  const pid_t worker = worker_of(*document);
  const pid_t child = ::fork();
  if (child == 0) {
    const bool has_its_own = worker_of(*document) != worker;
    document.reset();
    ::_exit(has_its_own ? 0 : 1);
  }
  int status = -1;
  ::waitpid(child, &status, 0);
  CHECK(status == 0);
  CHECK(worker_of(*document) == worker);
}

TEST_CASE("a crash is an Error even if the program ignores SIGCHLD") {
  const auto before = std::signal(SIGCHLD, SIG_IGN);
  Document document = isolated_engine().open(Source::from_bytes("unruly observe crash\n"));
  CHECK_THROWS_WITH_AS(document.text(), "the plugin 'unruly' crashed or exited", Error);
  std::signal(SIGCHLD, before);
}

}  // namespace
}  // namespace verbatim
