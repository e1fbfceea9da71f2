#include "tar.hpp"

#include <algorithm>
#include <charconv>
#include <string>

namespace tar {
namespace {

using verbatim::plugin::Decline;

constexpr std::size_t block = 512;

bool is_plain_name(std::string_view name) {
  return std::all_of(name.begin(), name.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

}  // namespace

bool has_signature(std::string_view bytes) {
  return bytes.size() >= block && bytes.substr(257, 5) == "ustar";
}

std::map<std::string_view, Member> members(std::string_view bytes,
                                           const verbatim::plugin::Limits& limits) {
  std::map<std::string_view, Member> found;
  std::uint32_t count = 0;
  for (std::size_t at = 0; at + block <= bytes.size() && bytes[at] != '\0';) {
    const std::string_view header = bytes.substr(at, block);
    const std::string_view name = header.substr(0, std::min<std::size_t>(header.find('\0'), 100));
    std::size_t size = 0;
    const bool has_size = std::from_chars(&header[124], &header[136], size, 8).ec == std::errc();
    if (!has_size || size > bytes.size() - at - block || !is_plain_name(name)) {
      throw Decline("malformed", "the header at byte " + std::to_string(at) + " is damaged");
    }
    if (header[156] == '0') {  // A regular file.
      if (++count > std::min<std::uint64_t>(limits.parts, VERBATIM_LAST_PART)) {
        throw Decline::over_limit("parts", "the archive has too many files");
      }
      found[name] = {count, {at, at + name.size()}, {at + block, at + block + size}};
    }
    at += block + (size + block - 1) / block * block;
  }
  return found;
}

}  // namespace tar
