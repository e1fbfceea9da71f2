#pragma once

#include <optional>
#include <string>
#include <vector>

#include "encoding/decoding.hpp"
#include "registry/registry.hpp"

namespace verbatim {

// A source as adapters see it: its own bytes, or the UTF-8 that they were decoded to.
class DecodedSource {
 public:
  // The bytes as they are, which are text if they are UTF-8.
  DecodedSource(Source source, const ReadOptions& options);
  // The same source, as `decode` gave it. With nothing, it is not text.
  DecodedSource(const DecodedSource& undecoded, std::optional<Decoding> decoding);
  DecodedSource(const DecodedSource&) = delete;
  DecodedSource& operator=(const DecodedSource&) = delete;

  // Decodes bytes that are as they were, by what the options and the adapters say of them.
  [[nodiscard]] std::optional<Decoding> decode(const ReadOptions& options,
                                               const Registry& registry) const;

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const SourceView& view() const { return view_; }
  // Null if the bytes are as they were.
  [[nodiscard]] const Transcoding* transcoding() const {
    return decoding_.transcoding ? &*decoding_.transcoding : nullptr;
  }
  [[nodiscard]] const std::vector<Warning>& warnings() const { return decoding_.warnings; }

  // Both are empty if the source is not text.
  [[nodiscard]] std::string_view encoding() const {
    return view_.is_text ? decoding_.encoding->name : "";
  }
  [[nodiscard]] std::string_view encoding_reason() const { return decoding_.reason; }

  [[nodiscard]] Span to_original(Extent extent) const {
    return transcoding() != nullptr ? transcoding()->to_original(extent)
                                    : Span{extent.start, extent.end};
  }

 private:
  void show(std::string_view bytes, bool is_truncated);

  Source source_;
  std::string content_type_;  // In lower case, without spaces.
  Decoding decoding_;
  SourceView view_;
};

}  // namespace verbatim
