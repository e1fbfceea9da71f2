#pragma once

#include <optional>
#include <string>
#include <verbatim/store.hpp>

#include "ingest/pending_source.hpp"
#include "store/store_file.hpp"

namespace verbatim {

// A source that has been read, with what is known of it from outside.
struct Candidate {
  Source source;     // Named as it was given.
  std::string name;  // To store it under; empty for none.
  std::string media_type_hint = {};
  Provenance provenance = {};
  std::optional<Error> decline = {};  // If it is known already that it has no text.
  std::vector<Warning> warnings = {};
  std::uint64_t allowance = UINT64_MAX;  // As in ReadOptions.
  Cost cost = {};                        // So far.
  bool is_input = false;                 // And not a file within one.
};

// All the work on a source that needs no lock: hashes, compresses, reads and indexes it. What a
// plugin does to it is in the outcome, and never keeps it from being stored. If memory runs out
// before its format is known, std::bad_alloc is thrown, since it would be stored as opaque.
PendingSource take_in(const Engine& engine, StoreFile& file, const Candidate& candidate,
                      const IngestOptions& options);

// The rest of that for a source whose pages OCR has now read: indexes it, and keeps its findings.
// `first` is the outcome of storing it.
Outcome take_in_transcribed(const Engine& engine, StoreFile& file, const Source& source,
                            const Version& version, const Outcome& first,
                            const IngestOptions& options);

// What to report of a version that has been made from a revisit record.
Outcome outcome_of_revisit(const Engine& engine, StoreFile& file, const Version& version,
                           const IngestOptions& options);

}  // namespace verbatim
