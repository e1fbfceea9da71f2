// Reads a WARC file (ISO 28500), plain or gzipped, as a stream.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <verbatim/error.hpp>
#include <verbatim/source.hpp>

#include "archive/gzip_members.hpp"
#include "archive/header.hpp"
#include "archive/input_buffer.hpp"

namespace verbatim {

// Over this size, bytes that are still being unpacked wait in a temporary file.
constexpr Limits unpacking_limits{.document_bytes = std::uint64_t{4} << 20U};

// A response or resource record, or one of any type that is damaged.
struct WarcRecord {
  std::string url = {};
  std::string id = {};
  std::string date = {};
  std::string content_type = {};
  bool is_response = false;
  std::string truncated = {};  // Why the crawler did not keep all of it, if it says so.
  std::string payload_digest = {};
  std::uint64_t offset = 0;  // In the archive, decompressed.
  std::optional<Source> block = {};
  std::optional<Error> damage = {};  // In place of the block.

  // The Error that names this record as damaged.
  [[nodiscard]] Error damaged(std::string_view cause) const;
};

class WarcReader {
 public:
  explicit WarcReader(InputBuffer input) : raw_(std::move(input)) {}
  WarcReader(const WarcReader&) = delete;
  WarcReader& operator=(const WarcReader&) = delete;

  // Ask this first. The bytes decide, but `name` speaks for an archive whose start is damaged.
  [[nodiscard]] bool is_archive(std::string_view name);

  // For input that is no archive: all of it.
  Source whole_input(const Limits& limits);

  // After damage it goes on at the next record that it can read. Throws an io Error.
  std::optional<WarcRecord> next();

 private:
  bool find_record();
  std::optional<Header> read_header();
  void read_block(const Header& header, bool is_wanted, WarcRecord& record);
  [[nodiscard]] bool block_ends_here();
  void give_up(WarcRecord& record, std::string_view cause);

  InputBuffer raw_;
  std::optional<GzipMembers> gzip_;
  std::optional<InputBuffer> inflated_;
  InputBuffer* input_ = &raw_;
  bool is_lost_ = false;  // Damage has been reported, and no header has been read since.
};

}  // namespace verbatim
