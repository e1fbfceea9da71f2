// The table `transcripts`: what is kept beside a source and cannot be made again, such as the words
// that were recognized on a scanned page. A transcript never changes, and goes only with its
// source. A part may have several, since citations of an earlier one must stay true.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "source/transcripts.hpp"
#include "store/database.hpp"
#include "store/sources.hpp"
#include "store/timestamp.hpp"

namespace verbatim {

struct Transcript {
  std::string part;     // The name that it has among the parts of its source.
  std::string hash;     // SHA-256 of its bytes, in hex.
  std::string made_by;  // The program, with its version and settings.
  Timestamp made_at = 0;
  std::string media_type;
  std::uint64_t size = 0;
  std::string frame;  // Its bytes, as one zstd frame.
};

// As it is to be kept, made now.
Transcript packed(std::uint64_t page, const PageTranscript& transcript);

// By part, and the oldest first. They are not checked.
std::vector<Transcript> transcripts_of(Database& database, std::int64_t source);

// An integrity Error, unless its frame holds the bytes that its hash names.
std::optional<Error> damage_of(const Transcript& transcript, const StoredSource& source);

// Those that give the source's text. Of several for one page, that is the last that a user has
// given, or else the newest. One that is damaged is a failure.
Transcripts current_of(const std::vector<Transcript>& all, const StoredSource& source);

// It changes whenever one is added or made the newest. What is derived from a source may be kept
// only if this is the same as when the source was read.
std::int64_t stamp_of_transcripts(Database& database, std::int64_t source);

// For with_transcripts. It needs the database no longer.
std::function<Transcripts()> kept_transcripts(Database& database, const StoredSource& source);

// Adds one that is intact. If it is there already, that repairs it, and it has the later of the two
// times. Returns whether anything has changed.
bool put_transcript(Database& database, std::int64_t source, const Transcript& transcript);
void drop_transcripts(Database& database, std::int64_t source);

}  // namespace verbatim
