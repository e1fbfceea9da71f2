// A page may have been read by OCR again since it was cited. A store keeps every transcript, so the
// citation is then checked against the one that it was made from.
#pragma once

#include <vector>
#include <verbatim/store.hpp>

#include "resolve/saved_citation.hpp"

namespace verbatim {

// The pages whose transcripts a citation names, ascending.
std::vector<std::uint64_t> transcribed_pages(const std::vector<PartSpan>& parts);

// The cited source as it may have been read then: with other transcripts of the
// cited pages, or with none at all if it names none.
std::vector<Source> as_transcribed_before(const Store& store, const Source& source,
                                          const SavedCitation& citation);

}  // namespace verbatim
