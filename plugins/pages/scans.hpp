// An adapter's side of OCR, as plugin.h has it under VERBATIM_PLUGIN_SCANS: it says which pages are
// pictures, reads the transcripts that it is given, and has those as parts.
#pragma once

#include <span>
#include <verbatim/plugin/items.hpp>

#include "pages/document.hpp"
#include "pages/transcript.hpp"

namespace verbatim::pages {

// The numbers after this one are those of transcripts.
constexpr std::uint32_t last_own_part = VERBATIM_LAST_EMBEDDING_PART;

void push_scans(std::span<const Scan> scans, plugin::Items& items);

// Adds its words to the last page of a document, and says whether it had any. Warns of what OCR
// could not read.
bool add_transcript(const Transcript& transcript, const Scan& scan, Document& document);

// Those that a source has come with.
class Transcripts {
 public:
  explicit Transcripts(const plugin::Source& source) : all_(source.transcripts) {}

  [[nodiscard]] bool is_empty() const { return all_.empty(); }

  // Declares its part, and scales it to the page.
  std::optional<Transcript> read(const Scan& scan, plugin::Output& output) const;

  // Answers `part` for that of a page, if there is one.
  void push_part(const Scan& scan, plugin::Items& items) const;

 private:
  [[nodiscard]] const plugin::Transcript* find(const Scan& scan) const;

  std::vector<plugin::Transcript> all_;
};

}  // namespace verbatim::pages
