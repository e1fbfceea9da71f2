// The files in a tar archive, as far as the old ustar header names them.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <verbatim/plugin.hpp>

namespace tar {

struct Member {
  std::uint32_t number;  // From 1, in the order of the archive.
  verbatim::plugin::Span name;
  verbatim::plugin::Span content;
};

bool has_signature(std::string_view bytes);

// By name; of two with one name, the later. Throws a Decline.
std::map<std::string_view, Member> members(std::string_view bytes,
                                           const verbatim::plugin::Limits& limits);

}  // namespace tar
