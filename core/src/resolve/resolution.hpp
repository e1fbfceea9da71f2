// The answer for one saved citation.
#pragma once

#include <optional>
#include <string>
#include <verbatim/record.hpp>

#include "citation/citation.hpp"
#include "resolve/saved_citation.hpp"

namespace verbatim {

struct Resolution {
  enum class Status { verified, moved, changed, lost };

  std::string source;
  Status status = Status::lost;
  std::optional<Citation> citation = {};  // As it stands now, unless it is lost.
  bool is_renewed = false;                // Only if it is verified.
  bool has_other_sentence = false;        // Only if it has moved.
  bool is_superseded = false;             // It holds in a transcript that no longer gives the text.
  std::string retired_at = {};            // Only if it is lost, because its file is gone.
};

// With what is handed on from the saved citation.
Record record_of(Resolution resolution, const SavedCitation& saved, const RecordOptions& options);

}  // namespace verbatim
