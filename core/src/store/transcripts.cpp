#include "store/transcripts.hpp"

#include <fmt/format.h>

#include "records/faults.hpp"
#include "source/sha256.hpp"
#include "store/format.hpp"
#include "store/pieces.hpp"

namespace verbatim {
namespace {

// A rule of the format, so that a damaged length cannot claim the memory. A dense page takes 1 MiB.
constexpr std::uint64_t longest_transcript = std::uint64_t{64} << 20U;

// Nothing if it is damaged.
std::optional<std::string> bytes_of(const Transcript& transcript) {
  if (transcript.size > longest_transcript) return std::nullopt;
  std::string bytes(transcript.size, '\0');
  const bool is_intact =
      decompress(transcript.frame, bytes.data(), bytes.size()) && sha256(bytes) == transcript.hash;
  return is_intact ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace

Transcript packed(std::uint64_t page, const PageTranscript& transcript) {
  if (transcript.hocr.size() > longest_transcript) {
    throw over_fixed_limit(
        "transcript-bytes",
        fmt::format("the transcript of page {} is longer than {} bytes", page, longest_transcript));
  }
  return {.part = fmt::format("{}{}", transcript_prefix, page),
          .hash = sha256(transcript.hocr),
          .made_by = transcript.made_by,
          .made_at = now(),
          .media_type = "text/vnd.hocr+html",
          .size = transcript.hocr.size(),
          .frame = compress(transcript.hocr)};
}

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
  if (bytes_of(transcript)) return std::nullopt;
  return Error(ErrorKind::integrity, "damaged",
               fmt::format("{} of {} is damaged; merge a store that has it to repair it",
                           transcript.part, source.id()),
               {{"documentId", source.id()}});
}

Transcripts current_of(const std::vector<Transcript>& all, const StoredSource& source) {
  std::map<std::uint64_t, const Transcript*> chosen;
  for (const Transcript& transcript : all) {
    const Transcript*& best = chosen[page_of_transcript(transcript.part)];
    if (best == nullptr || is_given_by_user(transcript.made_by) ||
        !is_given_by_user(best->made_by)) {
      best = &transcript;
    }
  }
  Transcripts current;
  for (const auto& [page, transcript] : chosen) {
    if (std::optional<std::string> bytes = bytes_of(*transcript)) {
      current.pages[page] = {transcript->made_by, *std::move(bytes)};
    } else {
      current.failures.emplace(page, *damage_of(*transcript, source));
    }
  }
  return current;
}

std::int64_t stamp_of_transcripts(Database& database, std::int64_t source) {
  return database.integer(
      "SELECT count(*) + sum(made_at % 1000000007) FROM transcripts WHERE source = ?", source);
}

std::function<Transcripts()> kept_transcripts(Database& database, const StoredSource& source) try {
  return [all = transcripts_of(database, source.row), source] { return current_of(all, source); };
} catch (const StoreFault& fault) {
  // Damage to this table must not keep anyone from the bytes of a source.
  if (fault.kind() != ErrorKind::integrity) throw;
  return [fault]() -> Transcripts { throw StoreFault(fault); };
}

bool put_transcript(Database& database, std::int64_t source, const Transcript& transcript) {
  check_format(database);
  database.run(
      "INSERT INTO transcripts VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
      "made_at = max(made_at, excluded.made_at), length = excluded.length, data = excluded.data "
      "WHERE made_at < excluded.made_at OR length != excluded.length OR data != excluded.data",
      source, transcript.part, transcript.hash, transcript.made_by, transcript.made_at,
      transcript.media_type, static_cast<std::int64_t>(transcript.size), Blob{transcript.frame});
  return database.integer("SELECT changes()") != 0;
}

void drop_transcripts(Database& database, std::int64_t source) {
  database.run("DELETE FROM transcripts WHERE source = ?", source);
}

}  // namespace verbatim
