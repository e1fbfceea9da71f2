// The central directory of a ZIP file in memory, by PKWARE's APPNOTE, with ZIP64.
//
// Detectors and readers share it, so it needs no library: every command loads the detectors. Nor
// does one serve. libarchive and libzip do not say where a member's bytes lie, which a citation
// needs, and minizip 1.1 misreads ZIP64.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/plugin/source.hpp>

namespace verbatim::package {

struct ZipEntry {
  // Whether the `folded_name` of its name is that, or starts with that.
  [[nodiscard]] bool is_named(std::string_view folded) const;
  [[nodiscard]] bool is_under(std::string_view folded) const;

  std::string_view name;
  std::string_view unicode_name = {};  // If its writer has added the name in UTF-8.
  std::uint64_t header;                // Where its local header starts.
  std::uint64_t packed_size;
  std::uint64_t size;
  std::uint32_t crc;
  std::uint16_t method;
  bool is_encrypted;
};

struct ZipDirectory {
  std::vector<ZipEntry> entries;  // As far as they can be read.
  bool is_whole = false;          // Whether there are as many as it says.
};

// What is left of a name without the ways in which writers vary it: the case of ASCII letters,
// backslashes for slashes, and a leading "/" or "./".
std::string folded_name(std::string_view name);

// Nothing if none is found.
std::optional<ZipDirectory> read_zip_directory(std::string_view zip);

// Where the packed bytes of an entry lie. Nothing if its local header disagrees with it, or they
// are not all there.
std::optional<plugin::Span> packed_span(std::string_view zip, const ZipEntry& entry);

}  // namespace verbatim::package
