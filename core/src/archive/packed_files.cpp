#include "archive/packed_files.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <verbatim/utf8.hpp>

#include "archive/compressed_file.hpp"
#include "archive/header.hpp"
#include "archive/libarchive.hpp"
#include "archive/mailbox.hpp"
#include "archive/signatures.hpp"
#include "encoding/transcoding.hpp"
#include "source/cursor.hpp"
#include "source/spool.hpp"

namespace verbatim {
namespace {

constexpr std::size_t block_size = std::size_t{64} << 10U;

bool may_hold_files(const Source& source) {
  // Bytes may stand before a ZIP file. A program that has one at its end is left whole.
  if (ascii_lower_case(source.name()).ends_with(".zip")) return true;
  const std::string_view bytes = source.bytes();
  const std::optional<Container> container = container_of(bytes);
  // Only libarchive decompresses the last two, bzip2 and xz.
  return container == Container::zip || container == Container::tar ||
         CompressedFile::starts_like_one(bytes) || bytes.starts_with("BZh") ||
         bytes.starts_with("\xFD\x37zXZ");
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
  PackedFiles(const Source& source, std::function<void()> progress)
      : cursor_{source}, progress_(std::move(progress)) {}

  std::optional<Member> next(UnpackBudget& budget) override {
    const InUtf8Locale locale;
    if (!reader_) open();
    while (true) {
      archive_entry* entry = nullptr;
      const int status = LIBARCHIVE(archive_read_next_header)(reader_.get(), &entry);
      if (status == ARCHIVE_EOF) return std::nullopt;
      if (status < ARCHIVE_WARN) throw damage("the rest of it cannot be unpacked");
      if (LIBARCHIVE(archive_format)(reader_.get()) == ARCHIVE_FORMAT_RAW) {
        return whole_content(budget);
      }
      budget.count_member();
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
  struct Free {
    void operator()(archive* reader) const { LIBARCHIVE(archive_read_free)(reader); }
  };

  void open() {
    reader_.reset(LIBARCHIVE(archive_read_new)());
    for (const auto support :
         {LIBARCHIVE(archive_read_support_filter_gzip),
          LIBARCHIVE(archive_read_support_filter_bzip2), LIBARCHIVE(archive_read_support_filter_xz),
          LIBARCHIVE(archive_read_support_filter_zstd), LIBARCHIVE(archive_read_support_format_zip),
          LIBARCHIVE(archive_read_support_format_tar),
          LIBARCHIVE(archive_read_support_format_raw)}) {
      support(reader_.get());
    }
    LIBARCHIVE(archive_read_set_seek_callback)(reader_.get(), &seek);
    if (LIBARCHIVE(archive_read_open)(reader_.get(), this, nullptr, &read, nullptr) <
        ARCHIVE_WARN) {
      throw damage("it cannot be unpacked");
    }
  }

  // APPNOTE appendix D: a name in a ZIP file that is not UTF-8 is in the code page 437.
  [[nodiscard]] std::string name_of(archive_entry* entry) const {
    static constexpr Encoding code_page_437{"ibm437", "ibm-437", ""};
    const char* const path = LIBARCHIVE(archive_entry_pathname)(entry);
    if (path == nullptr || *path == '\0') return "unnamed";
    const std::string_view name = path;
    const bool is_zip = LIBARCHIVE(archive_format)(reader_.get()) == ARCHIVE_FORMAT_ZIP;
    if (!is_zip || find_invalid_utf8(name) == name.size()) return path;
    std::vector<Warning> warnings;  // It has a character for every byte.
    std::string text(Transcoding(name, code_page_437, warnings).text());
    // ICU has the Greek mu for 0xE6, where Unicode's own table and keyboards have the micro sign.
    for (std::size_t at = 0; (at = text.find("\u03BC", at)) != text.npos;) {
      text.replace(at, 2, "\u00B5");
    }
    return text;
  }

  std::optional<Member> whole_content(UnpackBudget& budget) {
    std::string start(block_size, '\0');
    start.resize(std::max<la_ssize_t>(
        LIBARCHIVE(archive_read_data)(reader_.get(), start.data(), start.size()), 0));
    if (!starts_as_mailbox(start)) return std::nullopt;
    return Member{"", read_data(start, budget)};
  }

  std::variant<Source, Error> read_data(std::string_view start, UnpackBudget& budget) {
    Spool spool;
    spool.append(start);
    while (true) {
      progress_();
      const la_ssize_t size =
          LIBARCHIVE(archive_read_data)(reader_.get(), data_.data(), data_.size());
      if (size == ARCHIVE_FATAL) throw damage("the rest of it cannot be unpacked");
      if (size < 0) return damage("it is damaged");
      if (size == 0) return std::move(spool).finish({}, budget.limits());
      budget.count_bytes(size);
      spool.append({data_.data(), static_cast<std::size_t>(size)});
    }
  }

  [[nodiscard]] Error damage(const std::string& effect) const {
    if (failure_) std::rethrow_exception(failure_);
    const char* const cause = LIBARCHIVE(archive_error_string)(reader_.get());
    std::string message = effect + ": " + (cause != nullptr ? cause : "it is cut short");
    message.erase(message.find_last_not_of(" \n") + 1);
    return {ErrorKind::io, "damaged-member", message};
  }

  static la_ssize_t read(archive* /*reader*/, void* data, const void** block) {
    auto& self = *static_cast<PackedFiles*>(data);
    try {
      self.progress_();
      *block = self.input_.data();
      return static_cast<la_ssize_t>(self.cursor_.read(self.input_.data(), self.input_.size()));
    } catch (...) {
      self.failure_ = std::current_exception();  // It must not pass through C.
      return ARCHIVE_FATAL;
    }
  }

  static la_int64_t seek(archive* /*reader*/, void* data, la_int64_t offset, int origin) {
    Cursor& cursor = static_cast<PackedFiles*>(data)->cursor_;
    const std::uint64_t base = origin == SEEK_SET   ? 0
                               : origin == SEEK_CUR ? cursor.position
                                                    : cursor.source.size();
    cursor.position = std::min(base + offset, cursor.source.size());
    return static_cast<la_int64_t>(cursor.position);
  }

  Cursor cursor_;
  std::function<void()> progress_;
  std::array<char, block_size> input_;
  std::array<char, block_size> data_;
  std::exception_ptr failure_;
  std::unique_ptr<archive, Free> reader_;
};

}  // namespace

std::unique_ptr<Members> packed_files_of(const Source& source, std::function<void()> progress) {
  if (!may_hold_files(source)) return nullptr;
  return std::make_unique<PackedFiles>(source, std::move(progress));
}

}  // namespace verbatim
