// Prose has angle brackets that are not meant as HTML: List<Buoy>, <port>, "the <script> tag".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "markdown/block/blocks.hpp"
#include "markup/tokenizer.hpp"

namespace verbatim::markdown {

class Placeholders {
 public:
  Placeholders(const Blocks& blocks, const plugin::Limits& limits)
      : blocks_(blocks), limits_(limits) {}

  // Whether an end tag of this name follows in raw HTML. One in code does not count.
  bool is_closed(std::string_view name, std::size_t after);

  // Whether a tag is text. `starts_block` says that it opens an HTML block.
  bool is_text(std::string_view html, const markup::Token& tag, bool starts_block);

 private:
  using LastEndTags = std::unordered_map<std::string, std::size_t>;

  [[nodiscard]] bool is_closed_nearby(std::string_view name, std::size_t after) const;

  const Blocks& blocks_;
  const plugin::Limits& limits_;
  std::optional<LastEndTags> last_end_tags_;
};

}  // namespace verbatim::markdown
