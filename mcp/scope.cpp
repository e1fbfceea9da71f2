// Checks the patterns of a scope against the names in the store.
#include <fmt/format.h>

#include "mcp/server.hpp"

namespace verbatim::mcp {
namespace {

bool lists_any(const Store& store, const Selection& selection) {
  bool has_one = false;
  store.list({.selection = selection, .most = 1},
             [&](const Record& /*version*/) { has_one = true; });
  return has_one;
}

std::uint64_t count_versions(const Store& store) {
  std::uint64_t count = 0;
  store.list({}, [&](const Record& /*version*/) { ++count; });
  return count;
}

// A selection tells quickly, but unlike a scope it does not see the folders above the current one.
bool hides_any(const std::string& pattern, const Store& whole, const std::string& store_path) {
  if (lists_any(whole, {.include = {pattern}})) return true;
  const Store rest(store_path, {.scope = {.exclude = {pattern}}});
  return count_versions(rest) < count_versions(whole);
}

}  // namespace

std::vector<std::string> doubts_about(const Scope& scope, const std::string& store_path) {
  std::vector<std::string> doubts;
  if (scope.is_whole()) return doubts;
  const Store whole(store_path, {.read_only = true});
  for (const std::string& pattern : scope.exclude) {
    if (pattern.starts_with('!') || hides_any(pattern, whole, store_path)) continue;
    doubts.push_back(fmt::format(
        "no stored name matches '{}', so it may not hide what you mean it to", pattern));
  }
  if (!lists_any(Store(store_path, {.scope = scope}), {}))
    doubts.emplace_back("no stored name is in the scope");
  return doubts;
}

}  // namespace verbatim::mcp
