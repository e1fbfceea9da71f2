#pragma once

#include <optional>
#include <vector>
#include <verbatim/store.hpp>

#include "ocr/scans.hpp"
#include "search/index.hpp"
#include "store/findings.hpp"
#include "store/sources.hpp"
#include "store/transcripts.hpp"
#include "store/versions.hpp"
#include "store/writer.hpp"

namespace verbatim {

// One source, made ready for the store by `ingest` or `merge` on any thread.
struct PendingSource {
  Outcome outcome;
  std::optional<Content> content = {};  // None if it has failed.
  std::vector<Version> versions = {};
  std::optional<IndexEntry> entry = {};
  std::vector<Transcript> transcripts = {};
  std::optional<KeptFindings> findings = {};
  std::vector<KeptFindings> merged_findings = {};
  Cost cost = {};  // Of reading and indexing it.
  // The pages that wait for OCR. With any, it has no entry, findings or descriptor yet.
  std::vector<Scan> scans = {};

  static PendingSource failure(std::string source, const Error& error);
};

// The change that stores the source, and then gives `take` its outcome.
Writer::Change change_for(PendingSource pending, const TakeOutcome& take);

}  // namespace verbatim
