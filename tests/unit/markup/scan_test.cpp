#include "markup/scan.hpp"

#include <doctest/doctest.h>

#include <array>

#include "markup/find_tag.hpp"
#include "markup/plain_tag.hpp"
#include "support/random.hpp"

namespace verbatim::markup {
namespace {

TEST_CASE("the vector scans of markup agree with the portable ones") {
  constexpr auto pieces =
      std::to_array<std::string_view>({"a", "some-letters-and-no-space", "<", "</", "<!", ">", "&",
                                       " ", "\n", "\f", "\v", "\x01", "é"});
  test::Random random(1);
  for (int round = 0; round < 50'000; ++round) {
    const std::string text = random.join(pieces, 14);
    const std::size_t from = random.below(text.size() + 1);
    REQUIRE(find_any<'<', '&'>(text, from) == portable::find_any<'<', '&'>(text, from));
    REQUIRE(find_space_or<'/', '>'>(text, from) == portable::find_space_or<'/', '>'>(text, from));
    for (const PairKernel kernel : pair_kernels()) {
      constexpr BytePair pair{'<', '/', '!'};
      REQUIRE(kernel(text, from, pair) == pair_kernels().front()(text, from, pair));
    }
  }
}

TEST_CASE("the vector scan for the end of a plain tag agrees with the portable one") {
  constexpr auto pieces =
      std::to_array<std::string_view>({"w:pStyle", " w:val=\"Heading1\"", " a=\">\"", "\"", "'",
                                       "<", ">", "/>", " xmlns", "x", "n"});
  test::Random random(1);
  for (int round = 0; round < 50'000; ++round) {
    const std::string xml = '<' + random.join(pieces, 10);
    REQUIRE(end_of_plain_tag(xml, 0) == portable::end_of_plain_tag(xml, 0));
  }
}

TEST_CASE("an element is found by its whole name, in any case, wherever it stands") {
  const auto tag_of = [](const std::string& name, const char* after) {
    return find_tag(name + after, {0, name.size()});
  };
  for (std::size_t position = 1; position < element_table.size(); ++position) {
    std::string name(element_table[position].name);
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    for (const char* after : {"", " class=wide>"}) {
      CHECK(tag_of(name, after) == static_cast<Tag>(position));
      CHECK(tag_of(name + "-", after) == Tag::unknown);
    }
  }
  CHECK(tag_of("h\x11", " class=wide>") == Tag::unknown);
  CHECK(find_tag(std::string_view("script\0\0", 8), {0, 0}) == Tag::unknown);
}

}  // namespace
}  // namespace verbatim::markup
