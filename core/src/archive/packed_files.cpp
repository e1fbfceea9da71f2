#include "archive/packed_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <verbatim/utf8.hpp>

#include "archive/archive_reader.hpp"
#include "archive/compressed_file.hpp"
#include "archive/compression_check.hpp"
#include "archive/header.hpp"
#include "archive/mailbox.hpp"
#include "archive/signatures.hpp"
#include "encoding/transcoding.hpp"
#include "source/spool.hpp"

namespace verbatim {
namespace {

// Bytes may stand before a ZIP file, and a tar file may have no signature, or a damaged one.
bool is_named_as_archive(const Source& source) {
  constexpr auto endings = std::to_array<std::string_view>(
      {".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"});
  const std::string name = ascii_lower_case(source.name());
  return std::ranges::any_of(endings, [&](std::string_view end) { return name.ends_with(end); });
}

// A program that has a ZIP file at its end is left whole.
bool may_hold_files(const Source& source) {
  const std::string_view bytes = source.bytes();
  const std::optional<Container> container = container_of(bytes);
  return is_named_as_archive(source) || container == Container::zip ||
         container == Container::tar || CompressedFile::starts_like_one(bytes) ||
         starts_as_bzip2_or_xz(bytes);
}

// libarchive gives names in the encoding of the thread's locale.
class InUtf8Locale {
 public:
  InUtf8Locale() = default;
  InUtf8Locale(const InUtf8Locale&) = delete;
  InUtf8Locale& operator=(const InUtf8Locale&) = delete;
  ~InUtf8Locale() { uselocale(before_); }

 private:
  static locale_t utf8() {
    static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
  }

  locale_t before_ = uselocale(utf8());
};

class PackedFiles : public Members {
 public:
  PackedFiles(Source source, std::function<void()> progress)
      : source_(std::move(source)), progress_(std::move(progress)) {}

  std::optional<Member> next(UnpackBudget& budget) override {
    const InUtf8Locale locale;
    if (!reader_) reader_.emplace(source_, ArchiveReader::Formats::zip_and_tar, progress_);
    while (true) {
      archive_entry* entry = nullptr;
      const int status = LIBARCHIVE(archive_read_next_header)(reader_->get(), &entry);
      if (status < ARCHIVE_WARN) throw_unreadable_rest();
      const bool is_archive = reader_->format() != ARCHIVE_FORMAT_RAW;
      if (!is_archive && status != ARCHIVE_EOF) return whole_content(budget);
      check_compression(budget);
      if (status == ARCHIVE_EOF) {
        check_end();
        return std::nullopt;
      }
      // libarchive tries each block after a bad header for the next.
      const bool was_lost = is_lost_;
      is_lost_ = status == ARCHIVE_RETRY;
      if (is_lost_ && was_lost) continue;
      budget.count_member();
      if (is_lost_) return Member{"", bad_header()};
      if (LIBARCHIVE(archive_entry_filetype)(entry) != AE_IFREG ||
          LIBARCHIVE(archive_entry_hardlink)(entry) != nullptr) {
        continue;
      }
      const std::string name = name_of(entry);
      if (LIBARCHIVE(archive_entry_is_encrypted)(entry) != 0) {
        return Member{name, Error(ErrorKind::decline, "encrypted", "it needs a password")};
      }
      return Member{name, read_data({}, budget)};
    }
  }

 private:
  // APPNOTE appendix D: a name in a ZIP file that is not UTF-8 is in the code page 437.
  [[nodiscard]] std::string name_of(archive_entry* entry) const {
    static constexpr Encoding code_page_437{"ibm437", "ibm-437", ""};
    const char* const path = LIBARCHIVE(archive_entry_pathname)(entry);
    if (path == nullptr || *path == '\0') return "unnamed";
    const std::string_view name = path;
    const bool is_zip = reader_->format() == ARCHIVE_FORMAT_ZIP;
    if (!is_zip || find_invalid_utf8(name) == name.size()) return path;
    std::vector<Warning> warnings;  // It has a character for every byte.
    std::string text(Transcoding(name, code_page_437, warnings).text());
    // ICU has the Greek mu for 0xE6, where Unicode's own table and keyboards have the micro sign.
    for (std::size_t at = 0; (at = text.find("\u03BC", at)) != text.npos;) {
      text.replace(at, 2, "\u00B5");
    }
    return text;
  }

  // Of a file in which libarchive has found no archive.
  std::optional<Member> whole_content(UnpackBudget& budget) {
    const la_ssize_t size = reader_->read_data(block_);
    if (size < 0) throw_unreadable_rest();
    const std::string start(block_.data(), size);
    if (starts_as_mailbox(start)) {
      check_compression(budget);
      return Member{"", read_data(start, budget)};
    }
    if (container_of(start) != Container::tar && !is_named_as_archive(source_)) return std::nullopt;
    check_compression(budget);
    throw damaged_member("it cannot be unpacked: its first header is damaged or missing");
  }

  std::variant<Source, Error> read_data(std::string_view start, UnpackBudget& budget) {
    Spool spool;
    spool.append(start);
    while (const la_ssize_t size = reader_->read_data(block_)) {
      if (size == ARCHIVE_FATAL) throw_unreadable_rest();
      if (size < 0) return damaged_member("it is damaged: " + reader_->cause());
      const std::uint64_t counted = std::min<std::uint64_t>(size, counted_ahead_);
      counted_ahead_ -= counted;
      budget.count_bytes(size - counted);
      spool.append({block_.data(), static_cast<std::size_t>(size)});
    }
    check_compression(budget);
    return std::move(spool).finish({}, budget.limits());
  }

  // Throws if the reader has come to bytes that cannot be trusted.
  void check_compression(UnpackBudget& budget) {
    if (!is_checked_) {
      is_checked_ = true;
      damage_ = find_compression_damage(source_, [&](std::uint64_t bytes) {
        progress_();
        budget.count_bytes(bytes);
        counted_ahead_ += bytes;
      });
    }
    if (damage_ && (damage_->doubtful_from == 0 || reader_->position() > damage_->doubtful_from)) {
      throw_unreadable_rest();
    }
  }

  // A tar file ends with blocks of zeros, which libarchive does not insist on.
  void check_end() const {
    if (damage_) throw_unreadable_rest();
    if (reader_->format() == ARCHIVE_FORMAT_TAR && !is_lost_ &&
        reader_->position() == header_position()) {
      throw damaged_member(
          fmt::format("it is cut short at byte {}, so files may be missing", header_position()));
    }
  }

  [[nodiscard]] std::uint64_t header_position() const {
    return LIBARCHIVE(archive_read_header_position)(reader_->get());
  }

  [[nodiscard]] Error bad_header() const {
    return damaged_member(fmt::format(
        "the tar header at byte {} is damaged, so its file is not unpacked", header_position()));
  }

  [[noreturn]] void throw_unreadable_rest() const {
    const std::string cause = reader_->cause();
    const bool is_all = damage_ && damage_->doubtful_from == 0;
    throw damaged_member(fmt::format("{} cannot be unpacked: {}", is_all ? "it" : "the rest of it",
                                     damage_ ? damage_->cause : cause));
  }

  Source source_;
  std::function<void()> progress_;
  std::optional<ArchiveReader> reader_;
  std::array<char, ArchiveReader::block_size> block_;
  bool is_checked_ = false;
  std::optional<Frames::Damage> damage_;  // Of the compression around the archive.
  std::uint64_t counted_ahead_ = 0;       // What the check has taken from the budget.
  bool is_lost_ = false;                  // Since a bad header, no good one has been found.
};

}  // namespace

std::unique_ptr<Members> packed_files_of(const Source& source, std::function<void()> progress) {
  if (!may_hold_files(source)) return nullptr;
  return std::make_unique<PackedFiles>(source, std::move(progress));
}

}  // namespace verbatim
