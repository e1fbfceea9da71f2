#include "resolve/resolution.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>

namespace verbatim {
namespace {

// What an earlier `resolve` said of the citation, and no longer holds if it is lost.
constexpr auto outcome_fields =
    std::to_array<std::string_view>({"renewed", "retiredAt", "source", "status", "superseded"});
// With those of its Location, all else that is written anew, or left out. Any other field is the
// user's, and is handed on.
constexpr auto citation_fields = std::to_array<std::string_view>(
    {"contextChanged", "encoding", "errors", "format", "headings", "match", "offsetUnit", "omitted",
     "parts", "pieces", "previous", "quote", "target", "textHash", "textProfile", "url"});

bool is_one_of(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

std::string_view name_of(Resolution::Status status) {
  constexpr std::array<std::string_view, 4> names{"verified", "moved", "changed", "lost"};
  return names.at(static_cast<std::size_t>(status));
}

// The citation is handed back as it came, so that it can be tried elsewhere.
Record record_of_lost(const Resolution& resolution, const SavedCitation& saved) {
  Record record{{"source", saved.source != nullptr ? *saved.source : resolution.source},
                {"status", name_of(resolution.status)}};
  if (saved.fields.empty()) record.add("target", *saved.target);
  for (const auto& [name, value] : saved.fields) {
    if (!is_one_of(name, outcome_fields)) record.add(name, value);
  }
  if (!resolution.retired_at.empty()) record.add("retiredAt", resolution.retired_at);
  return record;
}

}  // namespace

Record record_of(Resolution resolution, const SavedCitation& saved, const RecordOptions& options) {
  if (!resolution.citation) return options.select(record_of_lost(resolution, saved));
  Record record{{"source", resolution.source}, {"status", name_of(resolution.status)}};
  if (resolution.is_renewed) record.add("renewed", true);
  if (resolution.is_superseded) record.add("superseded", true);
  if (resolution.has_other_sentence) record.add("contextChanged", true);
  add_citation(record, std::move(*resolution.citation), options);
  if (resolution.status != Resolution::Status::verified) record.add("previous", *saved.target);
  for (const auto& [name, value] : saved.fields) {
    if (!is_one_of(name, outcome_fields) && !is_one_of(name, citation_fields) &&
        !is_one_of(name, Location::fields)) {
      record.add(name, value);
    }
  }
  return options.select(std::move(record));
}

}  // namespace verbatim
