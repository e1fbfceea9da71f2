#include "support/conformance.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

#include "html_renderer.hpp"
#include "shipped.hpp"

namespace verbatim::markdown {
namespace {

struct Example {
  int number;
  std::string markdown;
  std::string html;
  std::string text;
};

// None if the conformance files are not at hand.
std::vector<Example> examples_in(const std::string& name, std::size_t count) {
  const std::optional<std::string> file = test::conformance_file(name);
  if (!file) return {};
  std::vector<Example> examples;
  std::istringstream lines(*file);
  for (std::string line; std::getline(lines, line);) {
    const auto json = nlohmann::json::parse(line);
    examples.push_back({json["example"], json["markdown"], json["html"], json["text"]});
  }
  REQUIRE(examples.size() == count);
  return examples;
}

void check_html(const std::vector<Example>& examples, Dialect dialect) {
  for (const Example& example : examples) {
    INFO("example ", example.number, ": ", example.markdown);
    CHECK(to_html(example.markdown, dialect) == example.html);
  }
}

TEST_CASE("the tree renders as every CommonMark example says") {
  check_html(examples_in("commonmark.jsonl", 655), Dialect::commonmark);
}

TEST_CASE("the tree renders as every GFM extension example says") {
  check_html(examples_in("gfm.jsonl", 23), Dialect::github);
}

TEST_CASE("the shipped adapter gives the text of the examples") {
  for (const auto& examples :
       {examples_in("commonmark.jsonl", 655), examples_in("gfm.jsonl", 23)}) {
    for (const Example& example : examples) {
      INFO("example ", example.number, ": ", example.markdown);
      CHECK(std::string(open_shipped(example.markdown, 1).text()) == example.text);
    }
  }
}

}  // namespace
}  // namespace verbatim::markdown
