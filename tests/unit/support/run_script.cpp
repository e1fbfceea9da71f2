#include "support/run_script.hpp"

#include <algorithm>

#include "support/invariants.hpp"
#include "text/text_builder.hpp"

namespace verbatim::test {
namespace {

// One run for each mark, replacement and other character.
std::vector<verbatim_run> smallest_runs(std::string_view script) {
  std::vector<verbatim_run> runs;
  for (std::size_t at = 0; at < script.size(); at = runs.back().span.end) {
    const std::size_t close = script[at] == '{' ? script.find('}', at) : std::string_view::npos;
    if (close != std::string_view::npos) {
      runs.push_back({{at, close + 1},
                      &script[at + 1],
                      static_cast<std::uint32_t>(close - at - 1),
                      VERBATIM_RUN_REPLACEMENT});
    } else if (script[at] >= '0' && script[at] <= '9') {
      runs.push_back(
          {{at, at + 1}, nullptr, 0, VERBATIM_RUN_SPACE + std::uint32_t(script[at] - '0')});
    } else {
      runs.push_back({{at, at + character_at(script, at).size}, nullptr, 0, VERBATIM_RUN_VERBATIM});
    }
  }
  return runs;
}

std::vector<verbatim_run> joined(const std::vector<verbatim_run>& runs) {
  std::vector<verbatim_run> result;
  for (const verbatim_run& run : runs) {
    if (!result.empty() && run.kind == VERBATIM_RUN_VERBATIM && result.back().kind == run.kind) {
      result.back().span.end = run.span.end;
    } else {
      result.push_back(run);
    }
  }
  return result;
}

CanonicalText build(std::string_view script, const std::vector<verbatim_run>& runs,
                    std::size_t batch, WithMap with_map) {
  const AddressSpace space(script, true);
  TextBuilder builder(space, with_map);
  for (std::size_t at = 0; at < runs.size(); at += batch) {
    builder.add(&runs[at], std::min(batch, runs.size() - at));
  }
  return std::move(builder).finish();
}

}  // namespace

void check_run_script(std::string_view script) {
  const std::vector<verbatim_run> small = smallest_runs(script);
  const std::vector<verbatim_run> large = joined(small);
  const CanonicalText text = build(script, large, SIZE_MAX / 2, WithMap::yes);
  check_text(text, [&](Extent) { return script; });
  if (!text.map.ascends()) throw std::logic_error("runs in source order gave a map that is not");
  if (build(script, large, 1, WithMap::yes) != text ||
      build(script, small, 3, WithMap::yes) != text) {
    throw std::logic_error("the result depends on how runs are cut and batched");
  }
  if (build(script, large, 2, WithMap::no).text != text.text) {
    throw std::logic_error("the text depends on whether it has a map");
  }
}

}  // namespace verbatim::test
