#pragma once

#include <string_view>
#include <verbatim/plugin.hpp>

namespace verbatim::markup {

using plugin::Span;

constexpr std::size_t length(Span span) { return span.end - span.start; }

constexpr std::string_view slice(std::string_view text, Span span) {
  return {text.data() + span.start, length(span)};
}

}  // namespace verbatim::markup
