// Which version in a store a citation speaks of.
#pragma once

#include <string>
#include <verbatim/store.hpp>

#include "resolve/saved_citation.hpp"

namespace verbatim {

struct CitedVersion {
  std::string id;
  std::string name;    // As the citation has it, if its bytes ever had that name.
  std::string format;  // That in which it was stored; empty if it was opaque.
  std::string stored_name;
  std::string retired_at = {};  // Only of a latest version, whose file is gone.
};

// Throws a usage Error if the citation names no source, and an io Error if that is not stored. The
// source of a foreign annotation is a URL, which stands for its latest version.
CitedVersion cited_version(const Store& store, const SavedCitation& citation);

// The latest version of the same name. If that is retired, and its bytes live on under another
// name, then the version of that one.
CitedVersion latest_version(const Store& store, const CitedVersion& cited);

}  // namespace verbatim
