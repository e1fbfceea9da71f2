// What the engine and a worker say to each other. The worker program is built with this too.
//
// The engine sends an Order. The worker calls the plugin, and sends back an Event for each call
// that the plugin makes of its sink, and then Event::done with the result.
#pragma once

#include <cstddef>
#include <cstdint>

namespace verbatim::protocol {

// The worker is run as `verbatim-worker VERSION MEMORY_BYTES CHANNELS`.
constexpr std::uint64_t version = 3;
constexpr int lifeline_descriptor = 3;  // A pipe that closes when the engine's process ends.
constexpr int first_channel_descriptor = 4;

// Exit codes of the worker itself.
constexpr int bad_start = 121;
constexpr int out_of_memory = 122;

enum class Order : std::uint8_t {
  load,    // plugin -> whether it loaded, then its Declaration or the cause
  source,  // flags, name, media type, transcripts, byte length, fenced, size; then the bytes
  detect,  // plugin, position -> verdict
  declared_encoding,  // plugin -> label
  open,               // plugin, limits -> status
  observe,            // pauses, request, those in its `also` -> status
  close,              // Drops the source too.
};

enum class Event : std::uint8_t {
  runs,
  item,
  part,  // If it is text, the engine replies whether it had to decode it, and then with its UTF-8.
  embedded,
  warning,
  decline,
  explanation,
  pause,  // A push is about to be read. The engine replies with the status that it is to get.
  done,   // Whether an allocation failed during the call, and then the result.
};

// Each frame starts with its length in the low bytes of a word, under a mark in the high ones.
using FrameHeader = std::uint64_t;
constexpr FrameHeader frame_mark = 0xB7A5ULL << 48U;
constexpr FrameHeader frame_length_mask = (1ULL << 48U) - 1;

// A worker sends a frame once it is this long, so that the engine works while the plugin does.
constexpr std::size_t full_frame = std::size_t{64} << 10U;

}  // namespace verbatim::protocol
