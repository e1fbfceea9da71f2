#include "audit/short_names.hpp"

#include <algorithm>
#include <iterator>

#include "system/path.hpp"
#include "text/url.hpp"

namespace verbatim {
namespace {

// Each part of the path is then followed by a slash.
std::string reversed_path(std::string_view name) {
  return std::string(name.rbegin(), name.rend()) + '/';
}

}  // namespace

void ShortNames::add(std::string_view name) { reversed_.insert(reversed_path(name)); }

std::string_view ShortNames::of(std::string_view name) const {
  if (is_web_url(name)) return name;
  const std::string own = reversed_path(name);
  const auto shared_with = [&](const std::string& other) {
    return static_cast<std::size_t>(std::ranges::mismatch(own, other).in1 - own.begin());
  };
  std::size_t least = name.size() - std::min(name.find(inside_mark), name.size());
  const auto [first, after] = reversed_.equal_range(own);
  if (first != reversed_.begin()) least = std::max(least, shared_with(*std::prev(first)));
  if (after != reversed_.end()) least = std::max(least, shared_with(*after));
  return name.substr(name.size() - std::min(own.find('/', least), name.size()));
}

}  // namespace verbatim
