// Sources of a few lines, in the formats that every build has.
#pragma once

#include <string>
#include <string_view>
#include <verbatim/engine.hpp>

#include "support/invariants.hpp"

namespace verbatim::test {

inline Document open_text(std::string_view text, const std::string& format = "plain") {
  return built_engine().open(Source::from_bytes(std::string(text)), {.format = format});
}

}  // namespace verbatim::test
