#include "archive/inflater.hpp"

#include <algorithm>
#include <limits>
#include <new>

namespace verbatim {

Inflater::Inflater(Wrapper wrapper) {
  const int window = wrapper == Wrapper::gzip   ? MAX_WBITS + 16
                     : wrapper == Wrapper::zlib ? MAX_WBITS
                                                : -MAX_WBITS;
  if (inflateInit2(&stream_, window) != Z_OK) throw std::bad_alloc();
}

Inflater::~Inflater() { inflateEnd(&stream_); }

std::size_t Inflater::inflate(std::string_view& input, char* into, std::size_t size) {
  constexpr std::size_t most = std::numeric_limits<uInt>::max();
  const auto offered = static_cast<uInt>(std::min(input.size(), most));
  const auto room = static_cast<uInt>(std::min(size, most));
  stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
  stream_.avail_in = offered;
  stream_.next_out = reinterpret_cast<Bytef*>(into);
  stream_.avail_out = room;
  const int status = ::inflate(&stream_, Z_NO_FLUSH);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status != Z_OK && status != Z_BUF_ERROR) {
    state_ = status == Z_STREAM_END ? State::ended : State::damaged;
  }
  input.remove_prefix(offered - stream_.avail_in);
  return room - stream_.avail_out;
}

void Inflater::reset() {
  inflateReset(&stream_);
  state_ = State::going;
}

std::string_view Inflater::damage() const {
  return stream_.msg != nullptr ? stream_.msg : "invalid data";
}

}  // namespace verbatim
