// A ZIP file is read from its end. The numbers in the comments are sections of APPNOTE 6.3.
//
//   local header, packed bytes   for each member
//   central header               for each member
//   ZIP64 end record, locator    only if a number is too large for the end record
//   end record, comment
#include "package/zip_directory.hpp"

#include <algorithm>

#include "markup/ascii.hpp"
#include "package/little_endian.hpp"

namespace verbatim::package {
namespace {

constexpr std::string_view local_header_mark = "PK\3\4";
constexpr std::string_view central_header_mark = "PK\1\2";
constexpr std::string_view end_record_mark = "PK\5\6";
constexpr std::string_view zip64_end_record_mark = "PK\6\6";
constexpr std::string_view zip64_locator_mark = "PK\6\7";

constexpr std::size_t central_size = 46;  // Of such a header, up to its name.

constexpr std::uint16_t zip64_id = 0x0001;
constexpr std::uint16_t unicode_path_id = 0x7075;

// In a field of four bytes, this says that the ZIP64 extra field has the value.
constexpr std::uint32_t see_zip64 = UINT32_MAX;

struct EndRecord {
  std::uint64_t position;
  std::uint64_t entry_count;
  std::uint64_t directory_size;
  std::uint64_t directory_start;
};

// 4.3.14 and 4.3.15. `at` is where the plain end record starts.
std::optional<EndRecord> zip64_end_record(std::string_view zip, std::size_t at) {
  constexpr std::size_t locator_size = 20;
  constexpr std::size_t usual_size = 56;
  if (at < locator_size + usual_size) return std::nullopt;
  const std::size_t locator = at - locator_size;
  if (!zip.substr(locator).starts_with(zip64_locator_mark)) return std::nullopt;
  // The locator's offset is wrong if bytes were put before the file.
  for (const std::uint64_t position :
       {number_at<std::uint64_t>(zip, locator + 8), std::uint64_t{locator - usual_size}}) {
    const std::string_view record = bytes_from(zip, position);
    if (!record.starts_with(zip64_end_record_mark)) continue;
    return EndRecord{position, number_at<std::uint64_t>(record, 32),
                     number_at<std::uint64_t>(record, 40), number_at<std::uint64_t>(record, 48)};
  }
  return std::nullopt;
}

// How many bytes stand before the ZIP file proper, and are not counted by its offsets.
std::uint64_t prefix_size(std::string_view zip, const EndRecord& end) {
  if (end.directory_size > end.position) return 0;
  const std::uint64_t start = end.position - end.directory_size;
  if (start < end.directory_start || !zip.substr(start).starts_with(central_header_mark)) return 0;
  return start - end.directory_start;
}

// 4.3.16. The last that leads to a directory, since a comment may have the same mark.
std::optional<EndRecord> find_end_record(std::string_view zip) {
  constexpr std::size_t record_size = 22;
  const std::size_t tail = zip.size() - std::min<std::size_t>(zip.size(), record_size + UINT16_MAX);
  for (std::string_view rest = zip.substr(tail); rest.rfind(end_record_mark) != rest.npos;) {
    rest = rest.substr(0, rest.rfind(end_record_mark));
    const std::size_t at = tail + rest.size();
    const EndRecord end = zip64_end_record(zip, at).value_or(
        EndRecord{at, number_at<std::uint16_t>(zip, at + 10),
                  number_at<std::uint32_t>(zip, at + 12), number_at<std::uint32_t>(zip, at + 16)});
    const std::string_view directory = bytes_from(zip, prefix_size(zip, end) + end.directory_start);
    if (end.position == 0 || directory.starts_with(central_header_mark)) return end;
  }
  return std::nullopt;
}

// 4.5.1. Empty if there is none with that id.
std::string_view extra_field(std::string_view fields, std::uint16_t id) {
  while (fields.size() >= 4 && number_at<std::uint16_t>(fields, 0) != id) {
    fields = bytes_from(fields, 4 + number_at<std::uint16_t>(fields, 2));
  }
  return bytes_from(fields, 4).substr(0, number_at<std::uint16_t>(fields, 2));
}

// 4.5.3: it has, in this order, those of the three values that did not fit. Some writers put all
// three there, whichever fit.
void read_zip64_field(std::string_view values, ZipEntry& entry) {
  constexpr std::size_t value_size = sizeof(std::uint64_t);
  const bool has_all = values.size() >= 3 * value_size;
  for (std::uint64_t* value : {&entry.size, &entry.packed_size, &entry.header}) {
    if (values.size() < value_size) return;
    if (*value == see_zip64) {
      *value = number_at<std::uint64_t>(values, 0);
    } else if (!has_all) {
      continue;
    }
    values.remove_prefix(value_size);
  }
}

// 4.3.12. Takes the header off the start of `rest`, if one is there whole.
std::optional<ZipEntry> take_central_header(std::string_view& rest) {
  const std::size_t name_size = number_at<std::uint16_t>(rest, 28);
  const std::size_t extra_size = number_at<std::uint16_t>(rest, 30);
  const std::size_t size =
      central_size + name_size + extra_size + number_at<std::uint16_t>(rest, 32);
  if (!rest.starts_with(central_header_mark) || rest.size() < size) return std::nullopt;
  ZipEntry entry{.name = rest.substr(central_size, name_size),
                 .header = number_at<std::uint32_t>(rest, 42),
                 .packed_size = number_at<std::uint32_t>(rest, 20),
                 .size = number_at<std::uint32_t>(rest, 24),
                 .crc = number_at<std::uint32_t>(rest, 16),
                 .method = number_at<std::uint16_t>(rest, 10),
                 .is_encrypted = (number_at<std::uint16_t>(rest, 8) & 1U) != 0};
  const std::string_view extra_fields = rest.substr(central_size + name_size, extra_size);
  if (!extra_fields.empty()) {
    read_zip64_field(extra_field(extra_fields, zip64_id), entry);
    // 4.6.9: the name follows a version and a CRC.
    entry.unicode_name = bytes_from(extra_field(extra_fields, unicode_path_id), 5);
  }
  rest.remove_prefix(size);
  return entry;
}

// 4.3.7
bool agrees_with(std::string_view local_header, const ZipEntry& entry) {
  constexpr std::uint16_t sizes_follow_data = 8;  // Then the header has neither them nor the CRC.
  const auto has_size = [&](std::size_t at, std::uint64_t size) {
    const auto stated = number_at<std::uint32_t>(local_header, at);
    return stated == size || stated == see_zip64;
  };
  if (!local_header.starts_with(local_header_mark) ||
      number_at<std::uint16_t>(local_header, 8) != entry.method ||
      number_at<std::uint16_t>(local_header, 26) != entry.name.size()) {
    return false;
  }
  return (number_at<std::uint16_t>(local_header, 6) & sizes_follow_data) != 0 ||
         (number_at<std::uint32_t>(local_header, 14) == entry.crc &&
          has_size(18, entry.packed_size) && has_size(22, entry.size));
}

char folded_byte(char byte) { return byte == '\\' ? '/' : markup::to_lower(byte); }

std::string_view without_root(std::string_view name) {
  if (name.size() > 1 && name[0] == '.' && folded_byte(name[1]) == '/') name.remove_prefix(1);
  while (!name.empty() && folded_byte(name.front()) == '/') name.remove_prefix(1);
  return name;
}

}  // namespace

std::string folded_name(std::string_view name) {
  std::string folded(without_root(name));
  for (char& byte : folded) byte = folded_byte(byte);
  return folded;
}

bool ZipEntry::is_named(std::string_view folded) const {
  return name.size() >= folded.size() &&
         std::ranges::equal(without_root(name), folded, {}, folded_byte);
}

bool ZipEntry::is_under(std::string_view folded) const {
  return std::ranges::equal(without_root(name).substr(0, folded.size()), folded, {}, folded_byte);
}

std::optional<ZipDirectory> read_zip_directory(std::string_view zip) {
  const std::optional<EndRecord> end = find_end_record(zip);
  if (!end) return std::nullopt;
  const std::uint64_t prefix = prefix_size(zip, *end);
  ZipDirectory directory;
  std::string_view rest = bytes_from(zip, prefix + end->directory_start);
  directory.entries.reserve(std::min<std::uint64_t>(end->entry_count, rest.size() / central_size));
  while (std::optional<ZipEntry> entry = take_central_header(rest)) {
    entry->header += prefix;
    directory.entries.push_back(*entry);
  }
  if (directory.entries.empty() && end->position != 0) return std::nullopt;
  directory.is_whole = directory.entries.size() >= end->entry_count;
  return directory;
}

std::optional<plugin::Span> packed_span(std::string_view zip, const ZipEntry& entry) {
  constexpr std::size_t fixed_size = 30;
  const std::string_view header = bytes_from(zip, entry.header);
  if (!agrees_with(header, entry)) return std::nullopt;
  const std::uint64_t start =
      entry.header + fixed_size + entry.name.size() + number_at<std::uint16_t>(header, 28);
  if (start > zip.size() || entry.packed_size > zip.size() - start) return std::nullopt;
  return plugin::Span{start, start + entry.packed_size};
}

}  // namespace verbatim::package
