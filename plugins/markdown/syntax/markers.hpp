// The markers that start blocks. Each function takes a line that is not blank, without its
// indentation and line ending, and gives offsets into it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "markdown/node.hpp"

namespace verbatim::markdown {

struct AtxHeading {
  std::uint8_t level;
  Span content;
};

std::optional<AtxHeading> scan_atx_heading(std::string_view line);

// The level of the heading that this line underlines.
std::optional<std::uint8_t> scan_underline(std::string_view line);

struct Fence {
  char mark;
  std::size_t size;
  Span info;
};

std::optional<Fence> scan_fence(std::string_view line);
bool closes_fence(const Fence& fence, std::string_view line);

struct ListMarker {
  char mark;  // The bullet, or what follows the number. A list keeps to one.
  std::size_t size;
  std::optional<std::uint32_t> number;
};

// This one also takes a line with its ending, and whatever follows that.
std::optional<ListMarker> scan_list_marker(std::string_view line);

struct RuleScan {
  bool is_rule;
  std::size_t end;  // If it is not one, no rule starts before this offset either.
};

RuleScan scan_rule(std::string_view line);

}  // namespace verbatim::markdown
