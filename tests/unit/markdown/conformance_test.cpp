#include "support/conformance.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "html_renderer.hpp"
#include "shipped.hpp"

namespace verbatim::markdown {
namespace {

// By example, the text of those where Markdown is read otherwise than its rendering.
using Departures = std::map<nlohmann::json, std::string>;

bool has_html_adapter() {
  return std::ranges::count(shipped_engine().plugins(), "html", &PluginInfo::id) != 0;
}

// Each line of a file is an example, with its Markdown and its HTML.
std::vector<nlohmann::json> examples_in(const std::string& file, std::size_t count) {
  std::vector<nlohmann::json> examples;
  std::istringstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    examples.push_back(nlohmann::json::parse(line));
  }
  CHECK(examples.size() >= count);
  return examples;
}

void check_examples(const std::vector<nlohmann::json>& examples, Dialect dialect,
                    const Departures& departures = {}) {
  if (!has_html_adapter()) MESSAGE("texts are not compared: the HTML adapter is not built");
  for (const nlohmann::json& example : examples) {
    const std::string markdown = example["markdown"];
    const std::string html = example["html"];
    INFO("example ", example["example"].dump(), ": ", markdown);
    CHECK(to_html(markdown, dialect) == html);
    if (const auto departure = departures.find(example["example"]); departure != departures.end()) {
      CHECK(shipped_text(markdown) == departure->second);
    } else if (has_html_adapter()) {
      CHECK(shipped_text(markdown) == std::string(open_shipped(html, "html").text()));
    }
  }
}

// Our own examples also spell out their text, since the two adapters share much of their code.
void check_own_examples(const std::vector<nlohmann::json>& examples, Dialect dialect,
                        const Departures& departures = {}) {
  check_examples(examples, dialect, departures);
  for (const nlohmann::json& example : examples) {
    CHECK(shipped_text(example["markdown"]) == example["text"].get<std::string>());
  }
}

TEST_CASE("each construct of CommonMark gives its HTML and its text") {
  check_own_examples(
      examples_in(test::own_cases("commonmark.jsonl"), 134), Dialect::commonmark,
      {{"HTML block 1: a longer name is not one of the four", "<preview>\n\nshown"}});
}

TEST_CASE("each extension of GFM gives its HTML and its text") {
  check_own_examples(examples_in(test::own_cases("gfm.jsonl"), 22), Dialect::github);
}

PUBLIC_DATA_CASE("every example of the CommonMark specification gives its HTML and its text") {
  const Departures departures{
      // A tag that is no HTML element stays as it is written.
      {203, "[foo]: <bar>(baz)\n\n[foo]"},
      {493, "[link](<foo bar>)"},
      {526, R"text([foo <bar attr="](baz)">)text"},
      {538, R"([foo <bar attr="][ref]">)"},
      {615, "<bab><c2c>"},
      {616, "<b2/>"},
      {617, R"(<b2 data="foo" >)"},
      {625, "</foo >"},
      // A star between digits is no emphasis.
      {358, "5*6*78"},
      // Double brackets are a wiki link.
      {592, R"(foo: /url "title")"},
  };
  check_examples(examples_in(test::public_data("commonmark.jsonl"), 655), Dialect::commonmark,
                 departures);
}

PUBLIC_DATA_CASE("every example of GFM's extensions gives its HTML and its text") {
  check_examples(examples_in(test::public_data("gfm.jsonl"), 23), Dialect::github);
}

}  // namespace
}  // namespace verbatim::markdown
