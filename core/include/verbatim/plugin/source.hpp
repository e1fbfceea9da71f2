// What an adapter is given, and how it refuses.
#pragma once

#include <verbatim/plugin.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace verbatim::plugin {

using Span = verbatim_span;
using Limits = verbatim_limits;

namespace detail {

constexpr verbatim_string to_abi(std::string_view text) { return {text.data(), text.size()}; }
constexpr std::string_view from_abi(verbatim_string text) { return {text.data, text.size}; }

// Unwinds the adapter when the sink says stop. Not a std::exception, so that it is hard to swallow.
struct Stop {};

inline void stop_unless_ok(verbatim_status status) {
  if (status != VERBATIM_OK) throw Stop{};
}

}  // namespace detail

struct Transcript {
  std::uint64_t page;
  std::string_view hocr;
};

// The views stay valid for the life of the adapter object.
struct Source {
  explicit Source(const verbatim_source& source)
      : bytes(detail::from_abi(source.bytes)),
        name(detail::from_abi(source.name)),
        media_type(detail::from_abi(source.media_type)),
        byte_length(source.byte_length),
        is_text((source.flags & VERBATIM_SOURCE_TEXT) != 0),
        is_truncated((source.flags & VERBATIM_SOURCE_TRUNCATED) != 0) {
    for (std::uint64_t i = 0; i < source.transcript_count; ++i) {
      transcripts.push_back(
          {source.transcripts[i].page, detail::from_abi(source.transcripts[i].hocr)});
    }
  }

  // The extension of the file name, or of a URL's path, in lower case: ".txt", or "" for none.
  [[nodiscard]] std::string extension() const {
    std::string_view path = name;
    if (const std::size_t scheme = path.find("://"); scheme != std::string_view::npos) {
      path = path.substr(0, path.find_first_of("?#", scheme));
      path.remove_prefix(std::min(path.find('/', scheme + 3), path.size()));
    }
    path.remove_prefix(path.rfind('/') + 1);
    const std::size_t dot = path.rfind('.');
    std::string result(dot == std::string_view::npos || dot == 0 ? "" : path.substr(dot));
    for (char& c : result) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
  }

  std::string_view bytes;
  std::string_view name;
  std::string_view media_type;
  std::uint64_t byte_length;
  bool is_text;
  bool is_truncated;
  std::vector<Transcript> transcripts;  // See VERBATIM_PLUGIN_SCANS.
};

class Decline : public std::runtime_error {
 public:
  // `code` and `limit` are string literals; plugin.h lists them.
  Decline(const char* code, const std::string& message, const char* limit = "")
      : std::runtime_error(message), code_(code), limit_(limit) {}

  static Decline over_limit(const char* limit, const std::string& message) {
    return {"limit-exceeded", message, limit};
  }

  [[nodiscard]] const char* code() const { return code_; }
  [[nodiscard]] const char* limit() const { return limit_; }

 private:
  const char* code_;
  const char* limit_;
};

// The selector's argument makes no sense, whatever the source.
class BadArgument : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace verbatim::plugin
