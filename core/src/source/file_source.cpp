#include "source/file_source.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "source/spool.hpp"
#include "source/state.hpp"

namespace verbatim {
namespace {

constexpr std::string_view reading = "cannot be read";

// A source that is streamed is not a private copy, so it fails if the file has changed.
class StreamedFile {
 public:
  StreamedFile(File file, std::uint64_t size)
      : file_(std::move(file)), size_(size), modified_(modified()) {}

  void stream(const std::function<void(std::string_view)>& take) const {
    std::string piece(head_bytes, '\0');
    for (std::uint64_t offset = 0; offset < size_; offset += piece.size()) {
      piece.resize(read_at(offset, piece.data(), piece.size()));
      take(piece);
    }
  }

  std::size_t read_at(std::uint64_t offset, char* into, std::size_t size) const {
    size = std::min<std::uint64_t>(size, size_ - std::min(offset, size_));
    if (read_fully_at(file_.get(), offset, into, size, reading) < size || modified() != modified_) {
      throw Error(ErrorKind::io, "io", "changed while it was being read");
    }
    return size;
  }

 private:
  [[nodiscard]] std::pair<time_t, long> modified() const {
    struct stat status {};
    if (::fstat(file_.get(), &status) != 0) throw system_error(reading);
    return {status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
  }

  File file_;
  std::uint64_t size_;
  std::pair<time_t, long> modified_;
};

}  // namespace

Source source_in_file(File file, std::uint64_t size, std::string name, const Limits& limits) {
  auto state = std::make_shared<Source::State>();
  const bool is_streamed = size > std::max<std::uint64_t>(limits.document_bytes, head_bytes);
  // Not a string, which would be filled with zeros first.
  const std::size_t wanted = is_streamed ? head_bytes : size;
  auto bytes = std::make_unique_for_overwrite<char[]>(wanted);
  state->shared = {bytes.get(), read_fully_at(file.get(), 0, bytes.get(), wanted, reading)};
  state->owner = std::move(bytes);
  state->size = is_streamed ? size : state->shared->size();
  if (is_streamed) {
    const auto streamed = std::make_shared<StreamedFile>(std::move(file), size);
    state->stream = std::bind_front(&StreamedFile::stream, streamed);
    state->read_at = std::bind_front(&StreamedFile::read_at, streamed);
  }
  return {std::move(state), std::move(name)};
}

Source Source::from_file(const std::string& path, const Limits& limits) {
  File file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) throw system_error(reading);
  // A file in /proc has content, and a size of zero.
  if (!S_ISREG(status.st_mode) || status.st_size == 0) {
    return from_descriptor(file.get(), path, limits);
  }
  return source_in_file(std::move(file), status.st_size, path, limits);
}

Source Source::from_descriptor(int descriptor, std::string name, const Limits& limits) {
  Spool spool;
  std::string piece(std::size_t{1} << 16U, '\0');
  for (std::size_t count = piece.size(); count == piece.size();) {
    count = read_fully(descriptor, piece.data(), piece.size(), reading);
    spool.append({piece.data(), count});
  }
  return std::move(spool).finish(std::move(name), limits);
}

}  // namespace verbatim
