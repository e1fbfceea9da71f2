#include "support/conformance.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "html_renderer.hpp"
#include "shipped.hpp"

namespace verbatim::markdown {
namespace {

// Each line of the file is an example, with its HTML and its text in profile 1.
void check_examples(const std::string& file, Dialect dialect, std::size_t count) {
  std::size_t checked = 0;
  std::istringstream lines(file);
  for (std::string line; std::getline(lines, line); ++checked) {
    const auto example = nlohmann::json::parse(line);
    const std::string markdown = example["markdown"];
    INFO("example ", example["example"].dump(), ": ", markdown);
    CHECK(to_html(markdown, dialect) == example["html"].get<std::string>());
    CHECK(std::string(open_shipped(markdown, 1).text()) == example["text"].get<std::string>());
  }
  CHECK(checked >= count);
}

TEST_CASE("each construct of CommonMark gives its HTML and its text") {
  check_examples(test::own_cases("commonmark.jsonl"), Dialect::commonmark, 134);
}

TEST_CASE("each extension of GFM gives its HTML and its text") {
  check_examples(test::own_cases("gfm.jsonl"), Dialect::github, 22);
}

PUBLIC_DATA_CASE("every example of the CommonMark specification gives its HTML and its text") {
  check_examples(test::public_data("commonmark.jsonl"), Dialect::commonmark, 655);
}

PUBLIC_DATA_CASE("every example of GFM's extensions gives its HTML and its text") {
  check_examples(test::public_data("gfm.jsonl"), Dialect::github, 23);
}

}  // namespace
}  // namespace verbatim::markdown
