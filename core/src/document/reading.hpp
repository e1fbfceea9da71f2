// The inside of a Document: one source, its adapter, and all that has been derived from them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>
#include <verbatim/document.hpp>

#include "encoding/decoded_source.hpp"
#include "plugins/registry.hpp"
#include "text/offset_index.hpp"

namespace verbatim {

// Every Span that goes in or out counts bytes of the original source, whatever its encoding; only
// those inside mapped_text() do not. A function that needs an answer from the adapter throws an
// Error if it is declined.
class Reading {
 public:
  Reading(std::shared_ptr<const Registry> registry, Source source, const ReadOptions& options);

  [[nodiscard]] const Source& source() const { return decoded_.source(); }
  [[nodiscard]] const DecodedSource& decoded() const { return decoded_; }
  [[nodiscard]] const Registry& registry() const { return *registry_; }
  [[nodiscard]] const Detection& detection() const { return detection_; }
  [[nodiscard]] const PluginInfo& plugin() const { return adapter_.info(); }
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }
  [[nodiscard]] bool offers(std::string_view selector) const;
  // Throws the decline for this selector, if there is one that needs no parsing.
  void require(std::string_view selector) const;

  // The canonical text. It is built without its map unless that is there already, so call
  // mapped_text() first if spans will be needed: that saves a second pass.
  std::string_view text();
  const CanonicalText& mapped_text();
  const std::string& text_hash();
  // Where each page starts; none if the format has no pages.
  std::vector<std::uint64_t> page_starts();

  Range range_of(Slice slice, OffsetUnit unit);
  // Nothing if the range is not within the text, or splits a character.
  std::optional<Slice> slice_at(Range range, OffsetUnit unit);

  // As in SourceMap.
  Span span_of(Slice slice);
  std::vector<Span> pieces_of(Slice slice);
  std::optional<Slice> slice_within(Span span);

  // The source at a span, as UTF-8.
  [[nodiscard]] std::string_view literal(Span span) const;
  // Quick if positions are asked for in ascending order.
  LineAndColumn place_of(std::uint64_t position);

  ItemList items(const Request& request);
  // The first metadata item named "title". Asking also shows whether the source is declined.
  const std::optional<std::string>& title();

 private:
  Model& model();
  CanonicalText build_text(WithMap with_map);
  const OffsetIndex& offsets(OffsetUnit unit);
  void keep(std::vector<Warning> warnings);

  std::shared_ptr<const Registry> registry_;
  Limits limits_;
  std::vector<Warning> warnings_;
  DecodedSource decoded_;
  Detection detection_;
  const Adapter& adapter_;
  LineCounter lines_;

  std::unique_ptr<Model> model_;
  std::optional<CanonicalText> plain_text_;
  std::optional<CanonicalText> mapped_text_;
  std::optional<OffsetIndex> offsets_;
  std::string text_hash_;
  std::optional<std::optional<std::string>> title_;
};

Reading& reading_of(Document& document);

}  // namespace verbatim
