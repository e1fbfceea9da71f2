// Damage that has been met in a file, and waits to be told.
#pragma once

#include <string>
#include <string_view>
#include <verbatim/plugin/source.hpp>

namespace verbatim::pdf {

struct Damage {
  std::string_view code;  // Of its warning.
  std::string message;
  plugin::Span span;
};

// The one code that does not mean that something is lost.
constexpr std::string_view unchecked_stream = "unchecked-stream";

}  // namespace verbatim::pdf
