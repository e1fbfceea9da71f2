#include "archive/compression_check.hpp"

#include "archive/archive_reader.hpp"
#include "archive/compressed_file.hpp"

namespace verbatim {
namespace {

using Count = std::function<void(std::uint64_t)>;

std::optional<Frames::Damage> damage_in_frames(const Source& source, const Count& count) {
  InputBuffer input = InputBuffer::of(source, [&] { count(0); });
  Frames frames(input, starts_as_zstd(source.bytes()) ? Frames::Kind::zstd : Frames::Kind::gzip);
  std::string block(ArchiveReader::block_size, '\0');
  while (const std::size_t size = frames.read(block.data(), block.size())) count(size);
  return frames.damage();
}

std::optional<Frames::Damage> damage_in_bzip2_or_xz(const Source& source, const Count& count) {
  ArchiveReader reader(source, ArchiveReader::Formats::none, [&] { count(0); });
  archive_entry* entry = nullptr;
  la_ssize_t size = LIBARCHIVE(archive_read_next_header)(reader.get(), &entry);
  if (size == ARCHIVE_OK) {
    std::string block(ArchiveReader::block_size, '\0');
    while ((size = reader.read_data(block)) > 0) count(size);
  }
  if (size >= 0) return std::nullopt;
  return Frames::Damage{reader.cause(), reader.has_run_out() ? reader.position() : 0};
}

}  // namespace

std::optional<Frames::Damage> find_compression_damage(const Source& source, const Count& count) {
  if (CompressedFile::starts_like_one(source.bytes())) return damage_in_frames(source, count);
  if (starts_as_bzip2_or_xz(source.bytes())) return damage_in_bzip2_or_xz(source, count);
  return std::nullopt;
}

}  // namespace verbatim
