#include "package/reference.hpp"

#include <algorithm>
#include <charconv>

#include "markup/scan.hpp"

namespace verbatim::package {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char* const digits = text.data() + at + 1;
    unsigned char byte = 0;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return decoded;
}

std::string resolve_path(std::string_view base, std::string_view reference) {
  reference = reference.substr(0, markup::find_any<'?', '#'>(reference, 0));
  std::string path;
  path.reserve(base.size() + reference.size());
  if (!reference.starts_with('/')) path = folder_of(base);
  std::ranges::replace(path, '\\', '/');
  while (!reference.empty()) {
    const std::string_view step = reference.substr(0, markup::find_any<'/', '\\'>(reference, 0));
    reference.remove_prefix(std::min(step.size() + 1, reference.size()));
    if (step == "..") {
      if (!path.empty()) path.pop_back();
      path.erase(path.rfind('/') + 1);
    } else if (!step.empty() && step != ".") {
      path.append(step).append(reference.empty() ? "" : "/");
    }
  }
  return path;
}

}  // namespace

std::string_view folder_of(std::string_view name) {
  while (!name.empty() && name.back() != '/' && name.back() != '\\') name.remove_suffix(1);
  return name;
}

// Writers differ in whether a member's name keeps the escapes of its URL.
const Member* find_target(const Archive& archive, std::string_view base,
                          std::string_view reference) {
  const std::string path = resolve_path(base, reference);
  if (path.find('%') == std::string::npos) return archive.find(path);
  const Member* member = archive.find(percent_decoded(path));
  return member != nullptr ? member : archive.find(path);
}

}  // namespace verbatim::package
