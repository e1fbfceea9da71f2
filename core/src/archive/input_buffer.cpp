#include "archive/input_buffer.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "source/cursor.hpp"
#include "source/spool.hpp"

namespace verbatim {
namespace {

constexpr std::size_t fill_bytes = std::size_t{64} << 10U;
constexpr std::size_t remembered_bytes = std::size_t{4} << 20U;
constexpr std::uint64_t most_rereadings = 8;

}  // namespace

InputBuffer InputBuffer::of(File file, std::function<void()> progress) {
  const auto shared = std::make_shared<File>(std::move(file));
  struct stat status {};
  const off_t start = lseek(shared->get(), 0, SEEK_CUR);
  if (start >= 0 && fstat(shared->get(), &status) == 0 && S_ISREG(status.st_mode)) {
    return InputBuffer([shared, start, progress = std::move(progress)](
                           std::uint64_t position, char* into, std::size_t size) {
      progress();
      return read_fully_at(shared->get(), start + position, into, size, "cannot read");
    });
  }
  return InputBuffer([shared, progress = std::move(progress)](char* into, std::size_t size) {
    progress();
    return read_fully(shared->get(), into, size, "cannot read");
  });
}

InputBuffer InputBuffer::of(const Source& source, std::function<void()> progress) {
  return InputBuffer([source, progress = std::move(progress)](std::uint64_t position, char* into,
                                                              std::size_t size) {
    progress();
    return Cursor{source, position}.read(into, size);
  });
}

std::size_t InputBuffer::read_on(std::uint64_t position, char* into, std::size_t size) {
  if (read_at_) return read_at_(position, into, size);
  if (position < ahead_end_)
    return read_fully_at(ahead_.get(), position - ahead_start_, into, size, spooling());
  ahead_ = {};
  return fill_(into, size);
}

void InputBuffer::read_ahead_to(std::uint64_t end) {
  if (!ahead_) {
    ahead_ = nameless_file();
    ahead_start_ = ahead_end_ = start_ + bytes_.size();
  }
  for (std::string piece(fill_bytes, '\0'); ahead_end_ < end;) {
    const std::size_t size = fill_(piece.data(), piece.size());
    if (size == 0) return;
    write_fully(ahead_.get(), {piece.data(), size}, spooling());
    ahead_end_ += size;
  }
}

std::optional<std::string> InputBuffer::peek_at(std::uint64_t distance, std::size_t size) {
  constexpr std::uint64_t farthest = std::uint64_t{1} << 56U;
  distance = std::min(distance, farthest);
  // The byte before them tells the end of the input from a place beyond it.
  const std::size_t before = distance > 0 ? 1 : 0;
  const std::string_view near = peek(distance <= remembered_bytes ? distance + size : 0);
  std::string found(
      near.substr(std::min<std::uint64_t>(distance - before, near.size()), before + size));
  if (distance > remembered_bytes && found.size() < before + size) {
    const std::size_t known = found.size();
    const std::uint64_t from = position() + distance - before + known;
    found.resize(before + size);
    if (!read_at_) read_ahead_to(position() + distance + size);
    found.resize(known +
                 (read_at_ ? read_at_(from, &found[known], found.size() - known)
                           : read_fully_at(ahead_.get(), std::min(from, ahead_end_) - ahead_start_,
                                           &found[known], found.size() - known, spooling())));
  }
  return found.size() < before ? std::nullopt : std::optional(found.substr(before));
}

std::string_view InputBuffer::peek(std::size_t wanted) {
  if (next_ > 2 * remembered_bytes) {
    const std::size_t forgotten = next_ - remembered_bytes;
    bytes_.erase(0, forgotten);
    start_ += forgotten;
    next_ -= forgotten;
  }
  while (bytes_.size() - next_ < wanted) {
    const std::size_t size = bytes_.size();
    bytes_.resize(size + fill_bytes);
    bytes_.resize(size + read_on(start_ + size, bytes_.data() + size, fill_bytes));
    if (bytes_.size() == size) break;
  }
  return std::string_view(bytes_).substr(next_);
}

void InputBuffer::skip_any_of(std::string_view bytes) {
  for (std::string_view ahead = peek(); !ahead.empty(); ahead = peek()) {
    const std::size_t other = ahead.find_first_not_of(bytes);
    skip(std::min(other, ahead.size()));
    if (other != ahead.npos) return;
  }
}

bool InputBuffer::skip_to(std::string_view mark) {
  while (true) {
    const std::string_view ahead = peek(mark.size());
    if (const std::size_t found = ahead.find(mark); found != ahead.npos) {
      skip(found);
      return true;
    }
    if (ahead.size() < mark.size()) {
      skip(ahead.size());
      return false;
    }
    skip(ahead.size() - mark.size() + 1);
  }
}

void InputBuffer::go_back_to(std::uint64_t position) {
  if (gone_back_ > most_rereadings * (this->position() + remembered_bytes)) return;
  const std::uint64_t from = this->position();
  if (position < start_ && read_at_) {
    bytes_.clear();
    start_ = position;
  }
  next_ = std::clamp(position, start_, from) - start_;
  gone_back_ += from - this->position();
}

}  // namespace verbatim
