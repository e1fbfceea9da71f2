#include "store/transcripts.hpp"

#include <fmt/format.h>

#include "source/sha256.hpp"
#include "store/format.hpp"
#include "store/pieces.hpp"

namespace verbatim {
namespace {

// A rule of the format, so that a damaged length cannot claim the memory. A dense page takes 1 MiB.
constexpr std::uint64_t longest_transcript = std::uint64_t{64} << 20U;

bool is_intact(const Transcript& transcript) {
  if (transcript.size > longest_transcript) return false;
  std::string bytes(transcript.size, '\0');
  return decompress(transcript.frame, bytes.data(), bytes.size()) &&
         sha256(bytes) == transcript.hash;
}

}  // namespace

std::vector<Transcript> transcripts_of(Database& database, std::int64_t source) {
  std::vector<Transcript> all;
  Rows rows = database.query(
      "SELECT part, hash, made_by, made_at, media_type, length, data FROM transcripts "
      "WHERE source = ? ORDER BY part, made_at, hash",
      source);
  while (rows.next()) {
    all.push_back({rows.string(0), rows.string(1), rows.string(2), rows.integer(3), rows.string(4),
                   static_cast<std::uint64_t>(rows.integer(5)), rows.string(6)});
  }
  return all;
}

std::optional<Error> damage_of(const Transcript& transcript, const StoredSource& source) {
  if (is_intact(transcript)) return std::nullopt;
  return Error(ErrorKind::integrity, "damaged",
               fmt::format("{} of {} is damaged; merge a store that has it to repair it",
                           transcript.part, source.id()),
               {{"documentId", source.id()}});
}

void put_transcript(Database& database, std::int64_t source, const Transcript& transcript) {
  check_format(database);
  database.run(
      "INSERT INTO transcripts VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
      "made_at = min(made_at, excluded.made_at), length = excluded.length, data = excluded.data",
      source, transcript.part, transcript.hash, transcript.made_by, transcript.made_at,
      transcript.media_type, static_cast<std::int64_t>(transcript.size), Blob{transcript.frame});
}

void drop_transcripts(Database& database, std::int64_t source) {
  database.run("DELETE FROM transcripts WHERE source = ?", source);
}

}  // namespace verbatim
