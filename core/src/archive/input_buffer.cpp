#include "archive/input_buffer.hpp"

#include <unistd.h>

#include <algorithm>

#include "source/cursor.hpp"

namespace verbatim {
namespace {

constexpr std::size_t fill_bytes = std::size_t{64} << 10U;
constexpr std::size_t remembered_bytes = std::size_t{4} << 20U;
constexpr std::uint64_t most_rereadings = 8;

}  // namespace

InputBuffer InputBuffer::of(File file, std::function<void()> progress) {
  const auto shared = std::make_shared<File>(std::move(file));
  return InputBuffer(
      [shared, progress = std::move(progress)](char* into, std::size_t size) {
        progress();
        return read_fully(shared->get(), into, size, "cannot read");
      },
      [shared](std::uint64_t distance) {
        return lseek(shared->get(), -static_cast<off_t>(distance), SEEK_CUR) >= 0;
      });
}

InputBuffer InputBuffer::of(const Source& source, std::function<void()> progress) {
  const auto cursor = std::make_shared<Cursor>(Cursor{source});
  return InputBuffer(
      [cursor, progress = std::move(progress)](char* into, std::size_t size) {
        progress();
        return cursor->read(into, size);
      },
      [cursor](std::uint64_t distance) {
        cursor->position -= distance;
        return true;
      });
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
    bytes_.resize(size + fill_(bytes_.data() + size, fill_bytes));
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
  if (position < start_ && rewind_ && rewind_(start_ + bytes_.size() - position)) {
    bytes_.clear();
    start_ = position;
  }
  next_ = std::clamp(position, start_, from) - start_;
  gone_back_ += from - this->position();
}

}  // namespace verbatim
