#include "archive/chunked.hpp"

#include <algorithm>
#include <charconv>

#include "source/spool.hpp"

namespace verbatim {
namespace {

constexpr std::size_t longest_chunk_line = 4096;

// The size that a line such as "1f;extension\r" gives.
std::optional<std::uint64_t> chunk_size(std::string_view line) {
  std::uint64_t size = 0;
  const auto [end, failure] = std::from_chars(line.begin(), line.end(), size, 16);
  const std::string_view rest(end, line.end());
  const std::size_t other = rest.find_first_not_of(" \t\r");
  const bool is_valid = failure == std::errc() && (other == rest.npos || rest[other] == ';');
  return is_valid ? std::optional(size) : std::nullopt;
}

// Joins the chunks of a body that arrives in any pieces.
class Dechunker {
 public:
  enum class State { size_line, data, data_end, ended, damaged };

  void feed(std::string_view bytes) {
    while (!bytes.empty() && state_ != State::ended && state_ != State::damaged) {
      const std::string_view part = bytes.substr(
          0, state_ == State::data ? left_ : std::min(bytes.find('\n'), bytes.size()) + 1);
      bytes.remove_prefix(part.size());
      if (state_ == State::data) {
        body_.append(part);
        left_ -= part.size();
        if (left_ == 0) state_ = State::data_end;
      } else if (line_.size() + part.size() > longest_chunk_line) {
        state_ = State::damaged;
      } else {
        line_ += part;
        if (line_.ends_with('\n')) end_line();
      }
    }
  }

  // The last chunk has no data, and the body is whole even if the rest of its line is missing.
  [[nodiscard]] State state() const {
    return state_ == State::size_line && chunk_size(line_) == 0U ? State::ended : state_;
  }
  Source finish() && { return std::move(body_).finish({}, unpacking_limits); }

 private:
  void end_line() {
    line_.pop_back();
    if (state_ == State::data_end) {
      state_ = line_.empty() || line_ == "\r" ? State::size_line : State::damaged;
    } else if (const std::optional<std::uint64_t> size = chunk_size(line_)) {
      left_ = *size;
      state_ = left_ == 0 ? State::ended : State::data;
    } else {
      state_ = State::damaged;
    }
    line_.clear();
  }

  State state_ = State::size_line;
  std::string line_;
  std::uint64_t left_ = 0;
  Spool body_;
};

}  // namespace

Source dechunked(const Source& body, const WarcRecord& record) {
  const std::string_view start = body.bytes().substr(0, longest_chunk_line);
  if (!chunk_size(start.substr(0, start.find('\n')))) return body;
  Dechunker dechunker;
  body.stream([&](std::string_view bytes) { dechunker.feed(bytes); });
  if (dechunker.state() == Dechunker::State::damaged) {
    throw record.damaged("its chunked body is malformed");
  }
  if (dechunker.state() != Dechunker::State::ended && record.truncated.empty()) {
    throw record.damaged("its chunked body is cut short");
  }
  return std::move(dechunker).finish();
}

}  // namespace verbatim
