#include "package/listing.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace verbatim::package {
namespace {

// A little-endian number. It is all ones, as a missing one is in both formats, if it lies outside.
template <class Number>
Number number_at(std::string_view bytes, std::uint64_t at) {
  if (at > bytes.size() || bytes.size() - at < sizeof(Number)) return static_cast<Number>(-1);
  std::uint64_t number = 0;
  for (std::size_t index = sizeof(Number); index-- > 0;) {
    number = number << 8U | static_cast<unsigned char>(bytes[at + index]);
  }
  return static_cast<Number>(number);
}

std::string_view from(std::string_view bytes, std::uint64_t at) {
  return bytes.substr(std::min<std::uint64_t>(at, bytes.size()));
}

class CompoundFile {
 public:
  explicit CompoundFile(std::string_view bytes)
      : bytes_(bytes), sector_size_(number_at<std::uint16_t>(bytes, 30) == 12 ? 4096 : 512) {
    constexpr std::size_t in_header = 109;
    append_table_sectors(from(bytes, 76), in_header);
    // Each sector of the list ends with the number of the next.
    std::string_view more = sector(number_at<std::uint32_t>(bytes, 68));
    while (!more.empty() && table_sectors_.size() < sector_count()) {
      append_table_sectors(more, sector_size_ / 4 - 1);
      more = sector(number_at<std::uint32_t>(more, sector_size_ - 4));
    }
    for (auto next = number_at<std::uint32_t>(bytes, 48);
         !sector(next).empty() && directory_.size() < sector_count(); next = after(next)) {
      directory_.push_back(sector(next));
    }
  }

  static constexpr std::size_t entry_size = 128;

  [[nodiscard]] std::size_t entry_count() const {
    return directory_.size() * (sector_size_ / entry_size);
  }

  [[nodiscard]] std::string_view entry(std::uint64_t number) const {
    if (number >= entry_count()) return {};
    const std::uint64_t at = number * entry_size;
    return from(directory_[at / sector_size_], at % sector_size_).substr(0, entry_size);
  }

 private:
  [[nodiscard]] std::size_t sector_count() const { return bytes_.size() / sector_size_; }

  [[nodiscard]] std::string_view sector(std::uint64_t number) const {
    return from(bytes_, (number + 1) * sector_size_).substr(0, sector_size_);
  }

  [[nodiscard]] std::uint32_t after(std::uint64_t number) const {
    const std::uint64_t table = number * 4 / sector_size_;
    if (table >= table_sectors_.size()) return UINT32_MAX;
    return number_at<std::uint32_t>(sector(table_sectors_[table]), number * 4 % sector_size_);
  }

  void append_table_sectors(std::string_view list, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
      table_sectors_.push_back(number_at<std::uint32_t>(list, index * 4));
    }
  }

  std::string_view bytes_;
  std::size_t sector_size_;
  std::vector<std::uint32_t> table_sectors_;  // Those that say which sector follows which.
  std::vector<std::string_view> directory_;
};

std::string name_of(std::string_view entry) {
  constexpr std::size_t name_bytes = 64;
  std::string name;
  for (std::size_t at = 0; at < name_bytes && number_at<std::uint16_t>(entry, at) != 0; at += 2) {
    name += number_at<std::uint16_t>(entry, at) < 0x80 ? entry[at] : '?';
  }
  return name;
}

// Nothing if it has no directory.
std::optional<std::vector<ListedMember>> list_zip(std::string_view bytes) {
  constexpr std::size_t longest_end_record = 22 + UINT16_MAX;
  constexpr std::size_t zip64_locator_size = 20;
  constexpr std::size_t entry_size = 46;

  const std::size_t tail = bytes.size() - std::min(bytes.size(), longest_end_record);
  const std::size_t found = bytes.substr(tail).rfind("PK\5\6");
  if (found == std::string_view::npos) return std::nullopt;
  const std::size_t end = tail + found;
  std::uint64_t start = number_at<std::uint32_t>(bytes, end + 16);
  if (const std::string_view locator = from(bytes, end - zip64_locator_size);
      locator.starts_with("PK\6\7")) {
    start = number_at<std::uint64_t>(from(bytes, number_at<std::uint64_t>(locator, 8)), 48);
  }

  std::vector<ListedMember> members;
  for (std::string_view entry = from(bytes, start); entry.starts_with("PK\1\2");) {
    const std::size_t name_size = number_at<std::uint16_t>(entry, 28);
    members.push_back(
        {from(entry, entry_size).substr(0, name_size), number_at<std::uint32_t>(entry, 42)});
    entry = from(entry, entry_size + name_size + number_at<std::uint16_t>(entry, 30) +
                            number_at<std::uint16_t>(entry, 32));
  }
  if (members.empty() && end != 0) return std::nullopt;
  return members;
}

}  // namespace

plugin::Verdict detect_zip(const plugin::Source& source, std::string_view title, bool is_named_so,
                           const std::function<bool(const std::vector<ListedMember>&)>& holds_it) {
  using plugin::Verdict;
  const auto miss = is_named_so ? &Verdict::near_miss : &Verdict::pass;
  if (!starts_as_zip(source.bytes)) return miss("it is not a ZIP file");
  // Its directory is out of sight, and the engine will name the limit.
  if (source.is_truncated && is_named_so) return Verdict::claim();

  const auto members = list_zip(source.bytes);
  if (!members) return miss("it is a ZIP file whose directory is damaged or cut off");
  if (holds_it(*members)) return Verdict::claim();
  return miss("it is a ZIP file without " + std::string(title));
}

std::string_view stored_start(std::string_view bytes, const ListedMember& member) {
  constexpr std::size_t header_size = 30;
  const std::string_view header = from(bytes, member.header);
  return from(header, header_size + number_at<std::uint16_t>(header, 26) +
                          number_at<std::uint16_t>(header, 28));
}

std::vector<std::string> list_compound_file(std::string_view bytes) {
  constexpr std::size_t left = 68;
  constexpr std::size_t right = 72;
  constexpr std::size_t child = 76;

  const CompoundFile file(bytes);
  std::vector<std::string> names;
  std::vector<std::uint32_t> siblings{number_at<std::uint32_t>(file.entry(0), child)};
  while (!siblings.empty() && names.size() < file.entry_count()) {
    const std::string_view entry = file.entry(siblings.back());
    siblings.pop_back();
    if (entry.empty()) continue;
    names.push_back(name_of(entry));
    siblings.push_back(number_at<std::uint32_t>(entry, left));
    siblings.push_back(number_at<std::uint32_t>(entry, right));
  }
  return names;
}

}  // namespace verbatim::package
