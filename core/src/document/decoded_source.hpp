#pragma once

#include <optional>
#include <string>
#include <vector>

#include "encoding/transcoding.hpp"
#include "registry/registry.hpp"

namespace verbatim {

// Throws a usage Error unless `option` is empty, "auto" or the label of an encoding.
void check_encoding_option(std::string_view option);

// A source as adapters see it: UTF-8, if it is text in an encoding that the options allow.
class DecodedSource {
 public:
  DecodedSource(Source source, const ReadOptions& options, const Registry& registry);
  DecodedSource(const DecodedSource&) = delete;
  DecodedSource& operator=(const DecodedSource&) = delete;

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const SourceView& view() const { return view_; }
  // Null if the bytes are as they were.
  [[nodiscard]] const Transcoding* transcoding() const {
    return transcoding_ ? &*transcoding_ : nullptr;
  }
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

  // Both are empty if the source is not text. The reason is "bom", "valid-utf8", "mostly-utf8",
  // "option", "media-type", "zero-bytes", "declared" or "fallback".
  [[nodiscard]] std::string_view encoding() const { return encoding_; }
  [[nodiscard]] std::string_view encoding_reason() const { return reason_; }

  [[nodiscard]] Span to_original(Extent extent) const {
    return transcoding_ ? transcoding_->to_original(extent) : Span{extent.start, extent.end};
  }

 private:
  void transcode(const Encoding& encoding);

  Source source_;
  std::string media_type_;
  std::vector<Warning> warnings_;
  std::optional<Transcoding> transcoding_;
  SourceView view_;
  std::string_view encoding_;
  std::string_view reason_;
};

}  // namespace verbatim
