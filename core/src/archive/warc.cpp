#include "archive/warc.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "source/spool.hpp"

namespace verbatim {
namespace {

constexpr std::string_view warc_magic = "WARC/";
constexpr std::string_view block_end = "\r\n\r\n";
// Enough to reach the checksum of a gzip member that holds one record, before the record is used.
constexpr std::size_t look_past_block = 4096;

// Whether the bytes begin with a line such as "WARC/1.1".
bool starts_record(std::string_view bytes) {
  if (!bytes.starts_with(warc_magic)) return false;
  const std::string_view version = bytes.substr(warc_magic.size(), 8);
  const std::size_t end = version.find_first_not_of("0123456789.");
  return end != 0 && end != version.npos && (version[end] == '\r' || version[end] == '\n');
}

std::string inflated_start(std::string_view gzip) {
  std::string start(16, '\0');
  start.resize(Inflater(Inflater::Wrapper::gzip).inflate(gzip, start.data(), start.size()));
  return start;
}

// WARC 1.0 puts angle brackets around a URL, and 1.1 does not.
std::string without_brackets(const std::string& uri) {
  return uri.starts_with('<') && uri.ends_with('>') ? uri.substr(1, uri.size() - 2) : uri;
}

std::optional<std::uint64_t> decimal(std::string_view digits) {
  std::uint64_t number = 0;
  const auto [end, failure] = std::from_chars(digits.begin(), digits.end(), number);
  return failure == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

}  // namespace

Error WarcRecord::damaged(std::string_view cause) const {
  Record details{{"offset", offset}};
  if (!url.empty()) details.add("url", url);
  if (!id.empty()) details.add("recordId", id);
  return {ErrorKind::io, "damaged-record",
          fmt::format("the record at byte {}{} is left out: {}", offset,
                      url.empty() ? "" : fmt::format(" ({})", url), cause),
          details};
}

bool WarcReader::is_archive(std::string_view name) {
  const std::string_view start = raw_.peek(look_past_block);
  const std::string lower = ascii_lower_case(name);
  const bool is_gzip = start.starts_with(gzip_magic);
  if (!is_gzip && starts_record(start)) return true;
  const bool is_named_gzip = lower.ends_with(".warc.gz");
  if (!is_named_gzip && !lower.ends_with(".warc") &&
      !(is_gzip && starts_record(inflated_start(start)))) {
    return false;
  }
  if (is_gzip || is_named_gzip) {
    gzip_.emplace(raw_);
    input_ = &inflated_.emplace(
        [this](char* into, std::size_t size) { return gzip_->read(into, size); });
  }
  return true;
}

Source WarcReader::whole_input(const Limits& limits) {
  Spool spool;
  for (std::string_view bytes = raw_.peek(); !bytes.empty(); bytes = raw_.peek()) {
    spool.append(bytes);
    raw_.skip(bytes.size());
  }
  return std::move(spool).finish({}, limits);
}

std::optional<WarcRecord> WarcReader::next() {
  while (!is_lost_ || find_record()) {
    input_->skip_any_of("\r\n");
    WarcRecord record{.offset = input_->position()};
    if (input_->peek().empty() && !(gzip_ && gzip_->damage())) break;

    const std::optional<Header> header = read_header();
    if (!header) {
      if (!input_->peek().empty()) input_->skip(1);
      if (is_lost_) continue;
      give_up(record, "it has no valid header");
      return record;
    }
    is_lost_ = false;
    const std::string type = ascii_lower_case(header->value("warc-type"));
    record.url = without_brackets(header->value("warc-target-uri"));
    record.id = header->value("warc-record-id");
    record.date = header->value("warc-date");
    record.content_type = header->value("content-type");
    record.is_response = type == "response";
    record.truncated = header->value("warc-truncated");
    record.payload_digest = header->value("warc-payload-digest");

    const bool is_wanted = record.is_response || type == "resource";
    read_block(*header, is_wanted, record);
    if (record.damage) return record;
    if (type.empty()) {
      record.damage = record.damaged("it has no WARC-Type");
    } else if (!is_wanted) {
      continue;
    } else if (record.url.empty()) {
      record.damage = record.damaged("it has no WARC-Target-URI");
    } else if (!header->value("warc-segment-number").empty()) {
      record.damage = record.damaged("it is split into segments, which are not joined");
    }
    return record;
  }
  return std::nullopt;
}

bool WarcReader::find_record() {
  while (!input_->skip_to(warc_magic)) {
    if (!gzip_ || !gzip_->damage()) return false;
    gzip_->resume();
  }
  return true;
}

std::optional<Header> WarcReader::read_header() {
  const std::string_view ahead = input_->peek(Header::most_bytes);
  if (!starts_record(ahead)) return std::nullopt;
  std::optional<Header> header = Header::parse(ahead, Header::OddLines::refuse);
  if (header) input_->skip(header->size());
  return header;
}

void WarcReader::read_block(const Header& header, bool is_wanted, WarcRecord& record) {
  const std::optional<std::uint64_t> length = decimal(header.value("content-length"));
  if (!length) return give_up(record, "it has no valid Content-Length");

  const std::uint64_t start = input_->position();
  Spool spool;
  std::uint64_t left = *length;
  while (left > 0) {
    const std::string_view bytes = input_->peek().substr(0, left);
    if (bytes.empty()) break;
    if (is_wanted) spool.append(bytes);
    input_->skip(bytes.size());
    left -= bytes.size();
  }
  if (left > 0 || !block_ends_here()) {
    give_up(record, left > 0 ? "it is cut short" : "it does not end where its Content-Length says");
    input_->go_back_to(start);  // A length that is too great has swallowed the next records.
  } else if (is_wanted) {
    record.block = std::move(spool).finish({}, unpacking_limits);
  }
}

bool WarcReader::block_ends_here() {
  const std::string_view ahead = input_->peek(look_past_block);
  if (gzip_ && gzip_->damage()) {
    const std::uint64_t doubtful_from = gzip_->damage()->doubtful_from;
    if (doubtful_from < input_->position()) return false;
  }
  return ahead.starts_with(block_end) || ahead.starts_with("\n\n") || block_end.starts_with(ahead);
}

void WarcReader::give_up(WarcRecord& record, std::string_view cause) {
  // Damage that lies further ahead is not the cause of this.
  const bool is_gzip_damage =
      gzip_ && gzip_->damage() && gzip_->damage()->doubtful_from <= input_->position();
  record.damage = record.damaged(is_gzip_damage ? gzip_->damage()->cause : cause);
  is_lost_ = true;
}

}  // namespace verbatim
