#include "store/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "source/sha256.hpp"
#include "source/state.hpp"
#include "store/pieces.hpp"
#include "store/transcripts.hpp"

namespace verbatim {
namespace {

constexpr std::size_t fewest_id_digits = 8;
constexpr std::size_t hash_digits = 64;
// A damaged length must not claim the memory by itself.
constexpr std::uint64_t most_reserved = std::uint64_t{512} << 20U;

const std::string select_sources = "SELECT id, hash, length, first_piece FROM sources ";

std::optional<StoredSource> next_source(Rows& rows) {
  if (!rows.next()) return std::nullopt;
  return StoredSource{rows.integer(0), rows.string(1), static_cast<std::uint64_t>(rows.integer(2)),
                      rows.integer(3)};
}

Error damaged(const StoredSource& source, std::string_view cause) {
  return {ErrorKind::integrity,
          "damaged",
          fmt::format("the stored bytes of {} are damaged: {}; ingest the original again to repair "
                      "them",
                      source.id(), cause),
          {{"documentId", source.id()}}};
}

// Runs `work`, and says whether it got through without meeting a damaged page of the file.
bool meets_no_damage(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const StoreFault& fault) {
    if (fault.kind() != ErrorKind::integrity) throw;
    return false;
  }
}

// Unsigned, because a damaged row may hold any number.
std::int64_t piece_row(const StoredSource& source, std::uint64_t number) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(source.first_piece) + number);
}

// Fills `piece`, whose size is the one expected. False if it is missing or damaged.
bool read_piece(Database& database, const StoredSource& source, std::uint64_t number,
                std::string& piece) {
  bool intact = false;
  meets_no_damage([&] {
    Rows rows = database.query("SELECT data FROM pieces WHERE id = ? AND source = ?",
                               piece_row(source, number), source.row);
    intact = rows.next() && decompress(rows.bytes(0), piece.data(), piece.size());
  });
  return intact;
}

// Comparing is several times faster than hashing what is stored.
bool holds(Database& database, const StoredSource& stored, const Source& source) {
  bool same = stored.size == source.size();
  std::uint64_t number = 0;
  std::string piece;
  cut_into_pieces(source, [&](std::string_view expected) {
    piece.resize(expected.size());
    same = same && read_piece(database, stored, number++, piece) && piece == expected;
  });
  return same;
}

std::int64_t next_piece_row(Database& database) {
  return database.integer("SELECT max(id) FROM pieces") + 1;
}

void write_pieces(Database& database, std::int64_t source, std::int64_t row,
                  const Content& content) {
  const auto write = [&](std::string_view frame) {
    database.run("INSERT INTO pieces VALUES (?, ?, ?)", row++, source, Blob{frame});
  };
  for (const std::string& frame : content.pieces) write(frame);
  if (!content.source) return;
  cut_into_pieces(*content.source, [&](std::string_view piece) {
    database.check_interruption();
    write(compress(piece));
  });
}

// No more than there are, whatever a damaged length says.
std::uint64_t piece_count(Database& database, const StoredSource& source) {
  return std::min<std::uint64_t>((source.size + piece_bytes - 1) / piece_bytes,
                                 next_piece_row(database));
}

void drop_pieces(Database& database, const StoredSource& source, const LostPieces& lost) {
  for (std::uint64_t number = piece_count(database, source); number-- > 0;) {
    if (const std::int64_t row = piece_row(source, number); !lost.contains(row)) {
      database.run("DELETE FROM pieces WHERE id = ? AND source = ?", row, source.row);
    }
  }
}

}  // namespace

void find_lost_pieces(Database& database, const StoredSource& source, LostPieces& lost) {
  for (std::uint64_t number = piece_count(database, source); number-- > 0;) {
    const std::int64_t row = piece_row(source, number);
    if (!meets_no_damage([&] { database.run("SELECT data FROM pieces WHERE id = ?", row); })) {
      lost.insert(row);
    }
  }
}

Content Content::of(const Source& source, StoreFile& file) {
  Content content{source.content_hash(), source.size()};
  {
    const StoreFile::Connection database = file.connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    content.known = source_with_hash(*database, content.hash);
    content.is_intact = content.known && holds(*database, *content.known, source);
    if (content.known && !content.is_intact)
      find_lost_pieces(*database, *content.known, content.lost);
  }
  // Intact bytes are kept at hand too, in case another process removes them before the commit.
  if (content.is_intact || !source.is_whole()) {
    content.source = source;
  } else {
    cut_into_pieces(source,
                    [&](std::string_view piece) { content.pieces.push_back(compress(piece)); });
  }
  return content;
}

Placed put_source(Database& database, const Content& content) {
  const std::optional<StoredSource> stored = source_with_hash(database, content.hash);
  const bool was_written_meanwhile = stored != content.known;
  if (stored && (content.is_intact || was_written_meanwhile)) {
    return {stored->row, Outcome::Status::already_stored};
  }
  if (stored) drop_pieces(database, *stored, content.lost);
  const std::int64_t first_piece = next_piece_row(database);
  const auto size = static_cast<std::int64_t>(content.size);
  if (stored) {
    database.run("UPDATE sources SET length = ?, first_piece = ? WHERE id = ?", size, first_piece,
                 stored->row);
  } else {
    database.run("INSERT INTO sources VALUES (NULL, ?, ?, ?)", content.hash, size, first_piece);
  }
  const std::int64_t row = stored ? stored->row : database.last_row();
  write_pieces(database, row, first_piece, content);
  return {row, stored ? Outcome::Status::repaired : Outcome::Status::added};
}

void drop_source(Database& database, const StoredSource& source, const LostPieces& lost) {
  drop_pieces(database, source, lost);
  database.run("DELETE FROM sources WHERE id = ?", source.row);
}

std::optional<StoredSource> source_at(Database& database, std::int64_t row) {
  Rows rows = database.query(select_sources + "WHERE id = ?", row);
  return next_source(rows);
}

std::optional<StoredSource> source_after(Database& database, std::int64_t row) {
  Rows rows = database.query(select_sources + "WHERE id > ? ORDER BY id", row);
  return next_source(rows);
}

std::optional<StoredSource> source_with_hash(Database& database, std::string_view hash) {
  Rows rows = database.query(select_sources + "WHERE hash = ?", hash);
  return next_source(rows);
}

StoredSource source_with_id(Database& database, const std::string& id) {
  std::string digits = id.substr(id_prefix.size());
  for (char& digit : digits) digit = static_cast<char>(std::tolower(digit & 0xFF));
  if (digits.size() < fewest_id_digits || digits.size() > hash_digits ||
      digits.find_first_not_of("0123456789abcdef") != digits.npos) {
    throw Error(ErrorKind::usage, "bad-id",
                fmt::format("an id is \"{}\" and {} to {} hex digits", id_prefix, fewest_id_digits,
                            hash_digits));
  }
  Rows rows = database.query(select_sources + "WHERE hash >= ? AND hash < ?", digits, digits + 'g');
  const std::optional<StoredSource> source = next_source(rows);
  if (!source) throw not_stored(id);
  if (const std::optional<StoredSource> other = next_source(rows)) {
    throw Error(ErrorKind::usage, "ambiguous-id",
                fmt::format("the id is ambiguous: both {} and {} start so; give more digits",
                            source->id(), other->id()));
  }
  return *source;
}

std::uint64_t packed_size(Database& database, const StoredSource& source) {
  const std::int64_t last = piece_row(source, source.size / piece_bytes);
  return database.integer(
      "SELECT sum(length(data)) FROM pieces WHERE id BETWEEN ? AND ? AND source = ?",
      source.first_piece, last, source.row);
}

Error not_stored(const std::string& reference) {
  return {
      ErrorKind::io, "not-stored",
      fmt::format("the store has no such {}", reference.starts_with(id_prefix) ? "id" : "name")};
}

void read_source(Database& database, const StoredSource& source, Check check,
                 const std::function<void(std::string_view)>& take) {
  Sha256 hash;
  std::string piece;
  for (std::uint64_t number = 0, left = source.size; left > 0; ++number, left -= piece.size()) {
    database.check_interruption();
    piece.resize(std::min<std::uint64_t>(left, piece_bytes));
    if (!read_piece(database, source, number, piece)) {
      throw damaged(source, fmt::format("the piece at byte {} is missing or does not decompress",
                                        source.size - left));
    }
    if (check == Check::hash) hash.update(piece);
    take(piece);
  }
  if (check == Check::hash && hash.finish() != source.hash) {
    throw damaged(source, "they do not match their hash");
  }
}

Source load_source(StoreFile& file, Database& database, const StoredSource& source, Check check,
                   std::uint64_t most_in_memory) {
  const auto state = std::make_shared<Source::State>();
  state->size = source.size;
  state->content_hash = source.hash;
  const std::uint64_t kept = source.size <= most_in_memory ? source.size : head_bytes;
  state->bytes.reserve(std::min(kept, most_reserved));
  read_source(database, source, check, [&](std::string_view piece) {
    if (state->bytes.size() < kept) state->bytes += piece;
  });
  state->transcripts = kept_transcripts(database, source);
  if (state->bytes.size() < source.size) {
    state->stream = [file = file.shared_from_this(), hash = source.hash](const auto& take) {
      const StoreFile::Connection later = file->connect();
      const Transaction snapshot(*later, Transaction::Kind::read);
      read_source(*later, source_with_id(*later, std::string(id_prefix) + hash), Check::hash, take);
    };
  }
  return {state, source.id()};
}

}  // namespace verbatim
