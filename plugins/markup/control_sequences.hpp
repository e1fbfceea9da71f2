// The control functions of ECMA-48, with which programs colour their logs and link their words.
#pragma once

#include <optional>
#include <string_view>

namespace verbatim::markup {

struct ControlSequence {
  std::size_t end;
  bool moves_cursor;
};

// The one that starts at `at`, if it is whole. None reaches beyond its line.
std::optional<ControlSequence> control_sequence_at(std::string_view text, std::size_t at);

}  // namespace verbatim::markup
