#include "archive/signatures.hpp"

#include "archive/compressed_file.hpp"
#include "archive/frames.hpp"
#include "archive/mailbox.hpp"

namespace verbatim {
namespace {

// A writer that was ready to split the file leaves a mark before it (APPNOTE 8.5.3 and 8.5.4).
bool starts_as_zip(std::string_view bytes) {
  if (bytes.starts_with("PK\7\10") || bytes.starts_with("PK00")) bytes.remove_prefix(4);
  return bytes.starts_with("PK\3\4");
}

// As POSIX writes it, or GNU.
bool starts_as_tar(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::size_t magic_offset = 257;
  if (bytes.size() <= magic_offset) return false;
  const std::string_view magic = bytes.substr(magic_offset);
  return magic.starts_with("ustar\0"sv) || magic.starts_with("ustar  \0"sv);
}

}  // namespace

std::optional<Container> container_of(std::string_view bytes) {
  if (starts_as_zip(bytes)) return Container::zip;
  if (bytes.starts_with("WARC/") || bytes.starts_with(warc_dictionary_magic)) {
    return Container::web_archive;
  }
  if (CompressedFile::starts_like_one(bytes)) return Container::compressed;
  if (starts_as_tar(bytes)) return Container::tar;
  if (starts_as_mailbox(bytes)) return Container::mailbox;
  return std::nullopt;
}

}  // namespace verbatim
