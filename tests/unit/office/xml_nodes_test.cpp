#include "package/xml_nodes.hpp"

#include <doctest/doctest.h>

#include <tuple>
#include <vector>

#include "support/random.hpp"

namespace verbatim::package {
namespace {

auto fields_of(const XmlNode& node) {
  return std::tie(node.name, node.after, node.start, node.end);
}

// The nodes of a tree, and a vector that is given the same.
struct TwinNodes {
  // Most steps are short, and the others lie about the most that an entry holds.
  std::uint32_t advance() {
    const std::size_t step =
        random.below(50) == 0 ? UINT16_MAX - 1 + random.below(3) : random.below(3);
    return position += static_cast<std::uint32_t>(step);
  }

  void open() {
    const auto name = static_cast<Name>(random.below(1U << name_bits));
    const std::uint32_t start = advance();
    const std::uint32_t end = advance();
    opened.push_back(nodes.size());
    plain.push_back({name, nodes.size() + 1, start, end});
    nodes.add(name, start, end);
  }

  void close() {
    const std::uint32_t index = opened.back();
    opened.pop_back();
    if (opened.size() > 3 && random.below(20) == 0) {
      plain.resize(index);
      nodes.truncate(index);
      return;
    }
    plain[index].after = nodes.size();
    plain[index].end = advance();
    nodes.close(index, plain[index].end);
  }

  test::Random random{1};
  XmlNodes nodes;
  std::vector<XmlNode> plain;
  std::vector<std::uint32_t> opened;
  std::uint32_t position = 0;
};

TEST_CASE("a node reads back as it was given, however long it is and whatever it holds") {
  constexpr std::size_t many = 300'000;  // So that over 65,535 are kept whole.
  constexpr std::size_t deepest = 12;
  TwinNodes twins;
  while (twins.plain.size() < many) {
    if (twins.random.below(deepest) >= twins.opened.size()) {
      twins.open();
    } else {
      twins.close();
    }
  }
  REQUIRE(twins.nodes.size() == twins.plain.size());
  std::size_t wrong = 0;
  for (std::uint32_t index = 0; index < twins.nodes.size(); ++index) {
    if (fields_of(twins.nodes[index]) != fields_of(twins.plain[index])) ++wrong;
  }
  CHECK(wrong == 0);
}

}  // namespace
}  // namespace verbatim::package
