#include "package/archive.hpp"

#include <libdeflate.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <bit>
#include <new>

#include "markup/ascii.hpp"

namespace verbatim::package {
namespace {

using plugin::Decline;

constexpr std::uint16_t method_stored = 0;
constexpr std::uint16_t method_deflated = 8;

Decline damaged(const Member& member, const std::string& cause) {
  return {"malformed", "its member " + member.name + " is damaged: " + cause};
}

// What minizip takes for a file.
struct MemoryFile {
  static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }

  static uLong read(void* self, void* /*stream*/, void* buffer, uLong size) {
    MemoryFile& file = of(self);
    const std::size_t count = file.bytes.copy(static_cast<char*>(buffer), size, file.at);
    file.at += count;
    return count;
  }

  static long seek(void* self, void* /*stream*/, ZPOS64_T offset, int origin) {
    MemoryFile& file = of(self);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += file.at;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += file.bytes.size();
    if (offset > file.bytes.size()) return -1;
    file.at = offset;
    return 0;
  }

  unzFile open() {
    zlib_filefunc64_def functions{
        .zopen64_file = [](void* self, const void*, int) { return self; },
        .zread_file = &read,
        .ztell64_file = [](void* self, void*) -> ZPOS64_T { return of(self).at; },
        .zseek64_file = &seek,
        .zclose_file = [](void*, void*) { return 0; },
        .zerror_file = [](void*, void*) { return 0; },
        .opaque = this};
    return unzOpen2_64("", &functions);
  }

  std::string_view bytes;
  std::size_t at = 0;
};

struct CloseZip {
  void operator()(unzFile zip) const { unzClose(zip); }
};

struct FreeDecompressor {
  void operator()(libdeflate_decompressor* state) const { libdeflate_free_decompressor(state); }
};

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead != 0 && lead < 0x80) continue;
    const int length = std::countl_one(lead);
    char32_t code = lead & (0x7FU >> length);
    for (int left = length - 1; left > 0; --left, ++at) {
      if (at == text.size() || (text[at] & 0xC0) != 0x80) return false;
      code = code << 6U | (text[at] & 0x3FU);
    }
    const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    if (length > 4 || code < least || code > 0x10FFFF || code >> 11U == 0x1B) return false;
  }
  return true;
}

std::string printable(std::string_view name) {
  if (is_utf8(name)) return std::string(name);
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string escaped;
  for (const unsigned char byte : name) {
    if (byte != 0 && byte < 0x80) {
      escaped += static_cast<char>(byte);
    } else {
      escaped += {'%', digits[byte >> 4U], digits[byte & 0xFU]};
    }
  }
  return escaped;
}

std::string folded(std::string_view name) {
  std::string result = markup::to_lower(name);
  std::replace(result.begin(), result.end(), '\\', '/');
  return result.erase(0, result.find_first_not_of('/'));
}

// Of the member that `zip` stands at. A fault here matters only if that member is read.
plugin::Span stored_span(unzFile zip, std::uint64_t length, std::uint64_t source_size) {
  if (unzOpenCurrentFile2(zip, nullptr, nullptr, /*raw=*/1) != UNZ_OK) return {};
  const std::uint64_t start = unzGetCurrentFileZStreamPos64(zip);
  unzCloseCurrentFile(zip);
  if (start > source_size || length > source_size - start) return {};
  return {start, start + length};
}

std::vector<Member> read_directory(std::string_view source, std::uint64_t most) {
  const auto unreadable = [] {
    return Decline("malformed", "it is no ZIP file, or its ZIP directory is damaged or cut off");
  };
  MemoryFile file{source};
  const std::unique_ptr<void, CloseZip> zip(file.open());
  unz_global_info64 directory{};
  if (!zip || unzGetGlobalInfo64(zip.get(), &directory) != UNZ_OK) throw unreadable();

  std::vector<Member> members;
  std::string buffer(UINT16_MAX, '\0');
  for (std::uint64_t index = 0; index < directory.number_entry; ++index) {
    unz_file_info64 entry{};
    if ((index != 0 && unzGoToNextFile(zip.get()) != UNZ_OK) ||
        unzGetCurrentFileInfo64(zip.get(), &entry, buffer.data(), buffer.size(), nullptr, 0,
                                nullptr, 0) != UNZ_OK) {
      throw unreadable();
    }
    const std::string_view name(buffer.data(), entry.size_filename);
    if (name.empty() || name.ends_with('/')) continue;
    if (members.size() == most) {
      throw Decline::over_limit("parts", "it has more than " + std::to_string(most) + " members");
    }
    members.push_back({.number = static_cast<std::uint32_t>(members.size() + 1),
                       .name = printable(name),
                       .stored = stored_span(zip.get(), entry.compressed_size, source.size()),
                       .size = entry.uncompressed_size,
                       .crc = static_cast<std::uint32_t>(entry.crc),
                       .method = static_cast<std::uint16_t>(entry.compression_method),
                       .is_encrypted = (entry.flag & 1U) != 0});
  }
  return members;
}

MemberBytes inflated(const Member& member, std::string_view packed) {
  const std::unique_ptr<libdeflate_decompressor, FreeDecompressor> state(
      libdeflate_alloc_decompressor());
  if (!state) throw std::bad_alloc();
  auto bytes = std::make_unique_for_overwrite<char[]>(member.size);
  std::size_t size = 0;
  const libdeflate_result result = libdeflate_deflate_decompress(
      state.get(), packed.data(), packed.size(), bytes.get(), member.size, &size);
  if (result == LIBDEFLATE_INSUFFICIENT_SPACE) throw damaged(member, "it is longer than declared");
  if (result != LIBDEFLATE_SUCCESS) throw damaged(member, "it does not inflate");
  const std::string_view view(bytes.get(), size);
  return {view, std::move(bytes)};
}

}  // namespace

Archive::Archive(std::string_view source, const plugin::Limits& limits)
    : source_(source),
      members_(read_directory(source, std::min<std::uint64_t>(limits.parts, VERBATIM_LAST_PART))) {
  refuse_overlaps();
  for (const Member& member : members_) {
    // Programs differ in which of the two they read, so a citation could not be checked.
    if (!by_name_.emplace(member.name, &member).second) {
      throw Decline("malformed", "it has two members named " + member.name);
    }
    by_folded_name_.emplace(folded(member.name), &member);
  }
}

void Archive::refuse_overlaps() const {
  std::vector<const Member*> placed;
  for (const Member& member : members_) {
    if (member.stored.start != member.stored.end) placed.push_back(&member);
  }
  std::sort(placed.begin(), placed.end(), [](const Member* a, const Member* b) {
    return std::pair(a->stored.start, a->number) < std::pair(b->stored.start, b->number);
  });
  for (std::size_t next = 1; next < placed.size(); ++next) {
    if (placed[next]->stored.start < placed[next - 1]->stored.end) {
      throw damaged(*placed[next], "it overlaps " + placed[next - 1]->name);
    }
  }
}

const Member* Archive::named(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

const Member* Archive::find(std::string_view name) const {
  if (const Member* member = named(name)) return member;
  const auto found = by_folded_name_.find(folded(name));
  return found == by_folded_name_.end() ? nullptr : found->second;
}

MemberBytes Archive::inflate(const Member& member) const {
  if (member.is_encrypted) {
    throw Decline("encrypted", "its member " + member.name + " needs a password");
  }
  if (member.method != method_stored && member.method != method_deflated) {
    throw Decline("malformed", "its member " + member.name + " is packed by ZIP method " +
                                   std::to_string(member.method) + ", and not by deflate");
  }
  if (member.stored.end == 0) throw damaged(member, "its header does not match the directory");

  const std::string_view packed =
      source_.substr(member.stored.start, member.stored.end - member.stored.start);
  const bool is_packed = member.method == method_deflated && !packed.empty();
  MemberBytes bytes = is_packed ? inflated(member, packed) : MemberBytes{packed, nullptr};
  if (bytes.view.size() != member.size) throw damaged(member, "it is not as long as declared");
  if (libdeflate_crc32(0, bytes.view.data(), bytes.view.size()) != member.crc) {
    throw damaged(member, "its CRC is wrong");
  }
  return bytes;
}

}  // namespace verbatim::package
