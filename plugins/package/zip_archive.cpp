#include "package/zip_archive.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <new>
#include <verbatim/percent_encoding.hpp>
#include <verbatim/utf8.hpp>

#include "markup/utf8.hpp"
#include "package/office_kind.hpp"
#include "package/zip_directory.hpp"

namespace verbatim::package {
namespace {

using plugin::Decline;

constexpr std::uint16_t method_stored = 0;
constexpr std::uint16_t method_deflated = 8;

std::string printable(std::string_view name) {
  if (find_invalid_utf8(name) == name.size() && name.find('\0') == std::string_view::npos) {
    return std::string(name);
  }
  std::string escaped;
  for (const char byte : name) {
    if (byte != 0 && (byte & 0x80) == 0) {
      escaped += byte;
    } else {
      escaped += percent_encoded(byte);
    }
  }
  return escaped;
}

// APPNOTE appendix D: a name that is not UTF-8 is in the code page 437.
std::string name_in_utf8(const ZipEntry& entry) {
  constexpr std::u16string_view upper_half =
      u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
      u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
      u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
      u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
  if (!entry.unicode_name.empty()) return std::string(entry.unicode_name);
  if (find_invalid_utf8(entry.name) == entry.name.size()) return std::string(entry.name);
  std::string name;
  for (const unsigned char byte : entry.name) {
    name += markup::Utf8Character(byte < 0x80 ? byte : upper_half[byte - 0x80]).view();
  }
  return name;
}

void refuse_overlaps(const std::vector<Member>& members) {
  std::vector<const Member*> placed;
  for (const Member& member : members) {
    if (member.stored.start != member.stored.end) placed.push_back(&member);
  }
  std::sort(placed.begin(), placed.end(), [](const Member* a, const Member* b) {
    return std::pair(a->stored.start, a->number) < std::pair(b->stored.start, b->number);
  });
  for (std::size_t next = 1; next < placed.size(); ++next) {
    if (placed[next]->stored.start < placed[next - 1]->stored.end) {
      throw DamagedMember(*placed[next], "it overlaps " + placed[next - 1]->name);
    }
  }
}

MemberBytes inflated(const Member& member, std::string_view packed,
                     libdeflate_decompressor* state) {
  auto bytes = std::make_unique_for_overwrite<char[]>(member.size);
  std::size_t size = 0;
  const libdeflate_result result = libdeflate_deflate_decompress(
      state, packed.data(), packed.size(), bytes.get(), member.size, &size);
  if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
    throw DamagedMember(member, "it is longer than declared");
  }
  if (result != LIBDEFLATE_SUCCESS) throw DamagedMember(member, "it does not inflate");
  const std::string_view view(bytes.get(), size);
  return {view, std::move(bytes)};
}

}  // namespace

void ZipArchive::FreeDecompressor::operator()(libdeflate_decompressor* state) const {
  libdeflate_free_decompressor(state);
}

ZipArchive::ZipArchive(const plugin::Source& source, const plugin::Limits& limits)
    : Archive(unencrypted_package(source)), decompressor_(libdeflate_alloc_decompressor()) {
  if (!decompressor_) throw std::bad_alloc();
  std::vector<Member> members =
      read_directory(std::min<std::uint64_t>(limits.parts, VERBATIM_LAST_EMBEDDING_PART));
  refuse_overlaps(members);
  set_members(std::move(members));
}

std::vector<Member> ZipArchive::read_directory(std::uint64_t most) {
  const std::optional<ZipDirectory> directory = read_zip_directory(source());
  if (!directory || !directory->is_whole) {
    throw Decline("malformed", "it is no ZIP file, or its ZIP directory is damaged or cut off");
  }
  std::vector<Member> members;
  const std::size_t count = std::min<std::uint64_t>(directory->entries.size(), most);
  members.reserve(count);
  std::unordered_map<std::string_view, const ZipEntry*> first_named(count);
  for (const ZipEntry& entry : directory->entries) {
    if (entry.name.empty() || entry.name.ends_with('/') || entry.name.ends_with('\\')) continue;
    // A writer that appends may add a member again, which does no harm if it is the same.
    const ZipEntry* first = first_named.emplace(entry.name, &entry).first->second;
    if (first != &entry && first->crc == entry.crc && first->size == entry.size) continue;
    if (members.size() == most) {
      throw Decline::over_limit("parts", "it has more than " + std::to_string(most) + " members");
    }
    // A fault in its header matters only if the member is read.
    members.push_back({.number = static_cast<std::uint32_t>(members.size() + 1),
                       .name = printable(entry.name),
                       .folded_name = folded_name(name_in_utf8(entry)),
                       .stored = packed_span(source(), entry).value_or(plugin::Span{}),
                       .size = entry.size});
    // The records of a binary workbook may start with any byte.
    members.back().may_be_markup = !members.back().folded_name.ends_with(".bin");
    packings_.push_back({entry.crc, entry.method, entry.is_encrypted});
  }
  return members;
}

MemberBytes ZipArchive::inflate(const Member& member) const {
  const Packing& packing = packings_[member.number - 1];
  if (packing.is_encrypted) {
    throw Decline("encrypted", "its member " + member.name + " needs a password");
  }
  if (packing.method != method_stored && packing.method != method_deflated) {
    throw Decline("malformed", "its member " + member.name + " is packed by ZIP method " +
                                   std::to_string(packing.method) + ", and not by deflate");
  }
  if (member.stored.end == 0) {
    throw DamagedMember(member, "its header does not match the directory");
  }

  const std::string_view packed =
      source().substr(member.stored.start, member.stored.end - member.stored.start);
  const bool is_packed = packing.method == method_deflated && !packed.empty();
  MemberBytes bytes =
      is_packed ? inflated(member, packed, decompressor_.get()) : MemberBytes{packed, nullptr};
  if (bytes.view.size() != member.size) {
    throw DamagedMember(member, "it is not as long as declared");
  }
  if (libdeflate_crc32(0, bytes.view.data(), bytes.view.size()) != packing.crc) {
    throw DamagedMember(member, "its CRC is wrong");
  }
  return bytes;
}

}  // namespace verbatim::package
