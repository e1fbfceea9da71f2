#pragma once

#include <mutex>
#include <optional>
#include <verbatim/source.hpp>

#include "source/transcripts.hpp"

namespace verbatim {

// How much of a source that is over the size limit is kept for detection.
constexpr std::size_t head_bytes = std::size_t{1} << 20U;

struct Source::State {
  std::string bytes;                       // All of them, or the first `head_bytes` or more.
  std::optional<std::string_view> shared;  // In place of `bytes`; `owner` keeps them.
  std::shared_ptr<const void> owner;
  std::uint64_t size = 0;
  // Hands over all the bytes. Set only if `bytes` is not all.
  std::function<void(const std::function<void(std::string_view)>&)> stream;
  // Copies bytes from any offset, and says how many there were. Set only for a streamed file.
  std::function<std::size_t(std::uint64_t offset, char* into, std::size_t size)> read_at;
  std::function<Transcripts()> transcripts;  // See with_transcripts.

  // Filled on first use, unless whoever made the state knew it already.
  mutable std::string content_hash;
  mutable std::mutex hashing;
};

}  // namespace verbatim
