// How a message names an option, when each host has its own spelling for it.
//
// The library and the plugins write mention(Remedy::encoding, "auto") into a message, and a C++
// caller reads "the option <encoding=auto>". A host passes what it shows through spell_remedies, so
// its users read `--encoding auto` or `encoding="auto"`. The mention is plain text, so it stays
// whole when a message is joined to another, crosses to a worker or is kept in a store.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <verbatim/export.hpp>
#include <verbatim/record.hpp>

namespace verbatim {

enum class Remedy {
  encoding,      // ReadOptions::encoding
  format,        // ReadOptions::format
  limit,         // ReadOptions::limits; its value is such as "depth=N"
  plugins,       // EngineOptions::plugins
  plugin_dirs,   // EngineOptions::plugin_dirs
  timeout,       // Isolation::timeout
  memory,        // Isolation::memory_bytes
  selector,      // Query::selector; its value is such as "find"
  ignore_case,   // Query::ignore_case
  regex,         // Query::regex
  fields,        // RecordOptions::fields
  overwrite,     // To restore a source over a file that exists
  unpack,        // IngestOptions::unpack
  allow_empty,   // IngestOptions::allow_empty
  follow_links,  // WalkOptions::follow_links
  fallback,      // ReadOptions::fallback
  ingest,        // To ingest the files that a source holds
  ocr,           // OcrOptions::mode
};

namespace detail {

constexpr std::string_view mention_start = "the option <";
// In the order of Remedy.
constexpr auto remedy_names = std::to_array<std::string_view>(
    {"encoding", "format", "limit", "plugins", "plugin_dirs", "timeout", "memory", "selector",
     "ignore_case", "regex", "fields", "overwrite", "unpack", "allow_empty", "follow_links",
     "fallback", "ingest", "ocr"});

}  // namespace detail

// The words for an option, with a value to give it if there is one. A plugin may call this too.
inline std::string mention(Remedy remedy, std::string_view value = {}) {
  std::string words(detail::mention_start);
  words += detail::remedy_names.at(static_cast<std::size_t>(remedy));
  if (!value.empty()) words.append("=").append(value);
  return words + '>';
}

// A host's own words for an option. `value` may be empty.
using Spelling = std::string (*)(Remedy remedy, std::string_view value);

VERBATIM_API std::string spell_remedies(std::string_view message, Spelling spelling);
// The same for the messages of a record's `decline`, `error` and `warnings`. Nothing if it
// has none of those. No other field changes, since it may hold the words of a document.
VERBATIM_API std::optional<Record> spell_remedies(const Record& record, Spelling spelling);
// The same for the `message` of the record itself, as Error and detection give one.
VERBATIM_API Record spell_message(const Record& record, Spelling spelling);

}  // namespace verbatim
