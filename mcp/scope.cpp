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

}  // namespace

std::vector<std::string> doubts_about(const Scope& scope, const std::string& store_path) {
  std::vector<std::string> doubts;
  if (scope.is_whole()) return doubts;
  const Store whole(store_path, {.read_only = true});
  for (const std::string& pattern : scope.exclude) {
    if (pattern.starts_with('!') || lists_any(whole, {.include = {pattern}})) continue;
    doubts.push_back(fmt::format(
        "no stored name matches '{}', so it may not hide what you mean it to", pattern));
  }
  if (!lists_any(Store(store_path, {.scope = scope}), {}))
    doubts.emplace_back("no stored name is in the scope");
  return doubts;
}

}  // namespace verbatim::mcp
