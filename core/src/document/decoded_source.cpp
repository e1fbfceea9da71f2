#include "document/decoded_source.hpp"

#include <algorithm>

#include "archive/header.hpp"
#include "source/state.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

std::string_view charset_parameter(std::string_view content_type) {
  constexpr std::string_view key = ";charset=";
  const std::size_t at = content_type.find(key);
  if (at == std::string_view::npos) return {};
  content_type.remove_prefix(at + key.size());
  return content_type.substr(0, content_type.find(';'));
}

// The bytes that adapters get: all, or of a source over the limit a start that cuts no character.
std::string_view visible_bytes(const Source& source, bool is_truncated) {
  std::string_view bytes = source.bytes();
  if (!is_truncated || source.size() < head_bytes) return bytes;
  std::size_t end = head_bytes - 4;
  while (end > head_bytes - 8 && !is_boundary(bytes, end)) --end;
  return bytes.substr(0, end);
}

// An unknown label does not end the search: the adapter is asked about the bytes after it.
const Encoding* declared_to(const Adapter& adapter, SourceView rest) {
  constexpr int most_labels_tried = 8;
  for (int tried = 0; tried < most_labels_tried; ++tried) {
    const std::string label = adapter.declared_encoding(rest);
    if (const Encoding* encoding = find_encoding(label)) return encoding;
    const std::size_t at = rest.bytes.find(label);
    if (label.empty() || at == std::string_view::npos) break;
    const std::string_view after = rest.bytes.substr(at + label.size());
    rest = {after, rest.name, rest.media_type, after.size()};
  }
  return nullptr;
}

// Adapters are asked in the order of their first detectors.
const Encoding* declared_in(const SourceView& undecoded, const Registry& registry) {
  std::vector<const Adapter*> asked;
  for (const RankedDetector& detector : registry.detectors()) {
    if (std::ranges::count(asked, detector.adapter) != 0) continue;
    asked.push_back(detector.adapter);
    if (const Encoding* encoding = declared_to(*detector.adapter, undecoded)) {
      // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
      return encoding->is_wide() ? &utf8_encoding() : encoding;
    }
  }
  return nullptr;
}

}  // namespace

DecodedSource::DecodedSource(Source source, const ReadOptions& options)
    : source_(std::move(source)), content_type_(ascii_lower_case(options.media_type)) {
  std::erase_if(content_type_, [](char c) { return c == ' ' || c == '\t'; });
  const bool is_truncated = !source_.is_whole() || source_.size() > options.limits.document_bytes;
  show(visible_bytes(source_, is_truncated), is_truncated);
  view_.is_text = is_text(view_.bytes);
  if (view_.is_text) {
    decoding_ = {&utf8_encoding(), view_.bytes.starts_with(utf8_bom) ? "bom" : "valid-utf8"};
  }
}

DecodedSource::DecodedSource(const DecodedSource& undecoded, std::optional<Decoding> decoding)
    : source_(undecoded.source_), content_type_(undecoded.content_type_) {
  view_.is_text = decoding.has_value();
  if (decoding) decoding_ = *std::move(decoding);
  show(transcoding() != nullptr ? transcoding()->text() : undecoded.view_.bytes,
       undecoded.view_.is_truncated);
}

void DecodedSource::show(std::string_view bytes, bool is_truncated) {
  view_.bytes = bytes;
  view_.name = source_.name();
  view_.media_type = std::string_view(content_type_).substr(0, content_type_.find(';'));
  view_.byte_length = source_.size();
  view_.is_truncated = is_truncated;
}

std::optional<Decoding> DecodedSource::decode(const ReadOptions& options,
                                              const Registry& registry) const {
  return verbatim::decode(view_.bytes, view_.is_text,
                          {.given = options.encoding,
                           .of_media_type = charset_parameter(content_type_),
                           .find_declared = [&] { return declared_in(view_, registry); },
                           .recorded = options.recorded_encoding});
}

}  // namespace verbatim
