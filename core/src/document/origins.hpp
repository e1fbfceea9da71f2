// The one place where an adapter's extents become bytes that a user can cut out: of the source as
// it was given, or of a part as it was derived, whatever their encodings.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>
#include <verbatim/record.hpp>

#include "document/identification.hpp"
#include "rendition/location.hpp"
#include "text/offset_index.hpp"

namespace verbatim {

class Origins final : public OriginLookup {
 public:
  Origins(const Source& source, const Identification& identification);

  // Until then, only extents of the source can be asked about.
  void learn_of(const Parts& parts) { parts_ = &parts; }

  // The bytes of the source: those of the extent itself, or where its part is stored.
  [[nodiscard]] Span span_of(Extent extent) const;
  // From the first of those to the last.
  [[nodiscard]] Span span_of(std::span<const Extent> extents) const;
  // Those of each extent, but a part's only once.
  [[nodiscard]] std::vector<Span> spans_of(std::span<const Extent> extents) const;
  // For those that lie in parts.
  [[nodiscard]] std::vector<PartSpan> parts_of(std::span<const Extent> extents) const;
  [[nodiscard]] Origin origin_of(std::span<const Extent> extents) const override {
    return {span_of(extents), parts_of(extents)};
  }
  // Whether extents count other bytes than their origins do, since something was transcoded.
  [[nodiscard]] bool has_transcoding() const;

  // All that lies, or is stored, wholly within a span of the source.
  [[nodiscard]] std::vector<Extent> extents_within(Span span) const;

  // The UTF-8 that an extent counts in. Nothing for a part that is not text, or for a container.
  [[nodiscard]] std::optional<std::string_view> content_around(Extent extent) const;
  // There must be such content.
  LineAndColumn line_of(Extent extent);

  [[nodiscard]] Warning warning_of(AdapterWarning given) const;
  // Those of decoding the source, or a part.
  [[nodiscard]] std::vector<Warning> decoding_warnings(const Part* part = nullptr) const;

 private:
  [[nodiscard]] bool is_in_part(Extent extent) const { return is_content_ || extent.part() != 0; }
  [[nodiscard]] const Part& part_of(Extent extent) const {
    return parts_->by_number().at(extent.part());
  }

  const DecodedSource& decoded_;
  bool is_content_;
  Span whole_;
  const Parts* parts_ = nullptr;
  std::map<std::uint32_t, LineCounter> lines_;
};

}  // namespace verbatim
