#include "archive/http.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "archive/header.hpp"
#include "archive/inflater.hpp"
#include "source/spool.hpp"

namespace verbatim {
namespace {

constexpr std::size_t longest_chunk_line = 4096;
constexpr std::size_t inflate_bytes = std::size_t{64} << 10U;
constexpr std::size_t most_codings = 4;

Source tail_of(const Source& source, std::uint64_t offset, const Limits& limits) {
  Spool spool;
  source.stream([&](std::string_view bytes) {
    const std::size_t skipped = std::min<std::uint64_t>(offset, bytes.size());
    offset -= skipped;
    spool.append(bytes.substr(skipped));
  });
  return std::move(spool).finish({}, limits);
}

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

// Some crawlers decode a body and keep its header, so a coding counts only if the bytes agree.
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

Inflater::Wrapper wrapper_of(std::string_view bytes) {
  if (bytes.starts_with(gzip_magic)) return Inflater::Wrapper::gzip;
  const bool is_zlib = bytes.size() >= 2 && (bytes[0] & 0x8F) == Z_DEFLATED &&
                       ((bytes[0] & 0xFF) * 256 + (bytes[1] & 0xFF)) % 31 == 0;
  return is_zlib ? Inflater::Wrapper::zlib : Inflater::Wrapper::none;
}

// Nothing, if the result would be longer than `most`.
std::optional<Source> inflated(const Source& body, std::string_view coding, std::uint64_t most,
                               const WarcRecord& record) {
  const Inflater::Wrapper wrapper = wrapper_of(body.bytes());
  if (coding != "deflate" && wrapper != Inflater::Wrapper::gzip) return body;
  Inflater inflater(wrapper);
  Spool spool;
  std::string buffer(inflate_bytes, '\0');
  body.stream([&](std::string_view bytes) {
    for (bool is_full = false; (is_full || !bytes.empty()) && spool.size() <= most;) {
      // Another gzip member may follow. Anything else after the end is ignored, as browsers do.
      if (inflater.state() == Inflater::State::ended && wrapper == Inflater::Wrapper::gzip &&
          !bytes.empty() && gzip_magic.starts_with(bytes.substr(0, gzip_magic.size()))) {
        inflater.reset();
      }
      if (inflater.state() != Inflater::State::going) return;
      const std::size_t size = inflater.inflate(bytes, buffer.data(), buffer.size());
      spool.append({buffer.data(), size});
      is_full = size == buffer.size();
    }
  });
  if (spool.size() > most) return std::nullopt;
  const bool is_whole = inflater.state() == Inflater::State::ended;
  if (!is_whole && wrapper == Inflater::Wrapper::none) return body;
  if (inflater.state() == Inflater::State::damaged) {
    throw record.damaged(fmt::format("its {} body is corrupt ({})", coding, inflater.damage()));
  }
  if (!is_whole && record.truncated.empty()) {
    throw record.damaged(fmt::format("its {} body is cut short", coding));
  }
  return std::move(spool).finish({}, unpacking_limits);
}

// The code in a line such as "HTTP/1.1 404 Not Found", or 0.
int status_in(std::string_view header) {
  const std::string_view code = header.substr(std::min(header.find(' '), header.size() - 1) + 1, 3);
  int status = 0;
  std::from_chars(code.data(), code.data() + code.size(), status);
  return status < 100 ? 0 : status;
}

// The header of the response itself, after any interim ones such as "100 Continue".
Header final_header(const WarcRecord& record, std::uint64_t& body_offset) {
  std::string_view bytes = record.block->bytes();
  while (true) {
    const std::optional<Header> header = Header::parse(bytes, Header::OddLines::ignore);
    if (!header) throw record.damaged("its HTTP header has no end");
    const bool is_interim = bytes.substr(0, header->size()).find(" 1") == bytes.find(' ');
    bytes.remove_prefix(header->size());
    body_offset += header->size();
    if (!is_interim || !bytes.starts_with("HTTP/")) return *header;
  }
}

Payload decoded_response(const WarcRecord& record, const Limits& limits) {
  std::uint64_t body_offset = 0;
  const Header header = final_header(record, body_offset);
  Payload payload{tail_of(*record.block, body_offset, unpacking_limits),
                  header.value("content-type")};
  payload.http_status = status_in(record.block->bytes().substr(body_offset - header.size()));
  std::vector<std::string> codings = header.words("content-encoding");
  for (std::string& coding : header.words("transfer-encoding"))
    codings.push_back(std::move(coding));
  if (codings.size() > most_codings) throw record.damaged("its body has too many codings");

  for (; !codings.empty() && !payload.decline && payload.source.size() > 0; codings.pop_back()) {
    const std::string& coding = codings.back();
    if (coding == "chunked") {
      payload.source = dechunked(payload.source, record);
    } else if (coding == "br" || coding == "zstd" || coding == "compress") {
      payload.decline =
          Error(ErrorKind::decline, "opaque",
                fmt::format("its {} coding is not decoded; it is kept as sent", coding),
                {{"reason", "not-recognized"}});
    } else if (coding != "gzip" && coding != "x-gzip" && coding != "deflate") {
      continue;  // "identity", or nonsense such as "utf-8".
    } else if (auto source = inflated(payload.source, coding, limits.document_bytes, record)) {
      payload.source = *source;
    } else {
      payload.decline = Error(
          ErrorKind::decline, "limit-exceeded",
          fmt::format("decoded, it is over the limit of {} bytes, so it is kept as sent; raise "
                      "that with --limit document-bytes=N",
                      limits.document_bytes),
          {{"limit", "document-bytes"}});
    }
  }
  return payload;
}

}  // namespace

Payload payload_of(const WarcRecord& record, const Limits& limits) {
  const bool is_http = record.is_response && record.block->bytes().starts_with("HTTP/");
  Payload payload =
      is_http ? decoded_response(record, limits) : Payload{*record.block, record.content_type};
  if (!payload.source.is_whole()) payload.source = tail_of(payload.source, 0, limits);
  return payload;
}

}  // namespace verbatim
