// The inside of a Document: one source, its adapter, and all that has been derived from them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>

#include "document/identification.hpp"
#include "document/origins.hpp"
#include "registry/registry.hpp"
#include "text/offset_index.hpp"

namespace verbatim {

// A function that needs an answer from the adapter throws an Error if it is declined. They may be
// called in any order.
class Reading {
 public:
  Reading(std::shared_ptr<const Registry> registry, Source source, ReadOptions options);

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const DecodedSource& decoded() const { return *identified_.decoded; }
  [[nodiscard]] const Registry& registry() const { return *registry_; }
  [[nodiscard]] const Detection& detection() const { return identified_.detection; }
  [[nodiscard]] const PluginInfo& plugin() const { return adapter_.info(); }
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }
  // Whether the adapter reads the content of a compressed source.
  [[nodiscard]] bool is_content() const { return identified_.is_content; }
  Origins& origins() { return origins_; }

  [[nodiscard]] bool offers(std::string_view selector) const;
  // These throw the decline that needs no parsing, if there is one: for the source, or a selector.
  void require_readable() const;
  void require(std::string_view selector) const;

  const CanonicalText& canonical();
  std::string_view text() { return canonical().text; }
  // For an answer that names no bytes, which is then quicker: it may have no map.
  const CanonicalText& text_alone();
  const std::string& text_hash();
  // The words that a web browser searches, which lack what canonical text adds, such as "^".
  const CanonicalText& browser_text();

  Range range_of(Slice slice, OffsetUnit unit);
  // Nothing if the range is not within the text, or splits a character.
  std::optional<Slice> slice_at(Range range, OffsetUnit unit);

  // As in SourceMap, but in bytes of the source.
  Span span_of(Slice slice);
  std::optional<Slice> slice_within(Span span);
  std::optional<Slice> slice_within(Extent extent);

  ItemList items(const Request& request);
  // Where the text of one of those lies. That of an item with anchors and no text is empty.
  std::optional<Slice> slice_of(const ItemList& list, const ItemList::Item& item);
  // The same; or, for an item with no text, the point where the text before it ends.
  Slice position_of(const ItemList& list, const ItemList::Item& item);
  // The first metadata item of this name that is a string.
  std::optional<std::string_view> metadata(std::string_view name);
  // The first metadata item named "title".
  const std::optional<std::string>& title();
  // The main content, in order, with other text between any two slices. It is all of the text if
  // the adapter knows of none.
  const std::vector<Slice>& main_slices();
  // Whether some of a slice is main content, or an empty one lies within it.
  bool is_main(Slice slice);
  // Where the source is on the web, or empty: the option `base_url`, or a name that is a URL.
  [[nodiscard]] std::string_view url() const;
  // What its links are relative to, or empty: that, as the metadata item "base" changes it.
  const std::string& link_base();
  // The bytes of a part that the adapter has.
  std::optional<std::string> part(std::string_view name);

 private:
  Model& model();
  CanonicalText build_text(WithMap with_map);
  const OffsetIndex& offsets(OffsetUnit unit);
  void keep(std::vector<Remark> remarks);

  std::shared_ptr<const Registry> registry_;
  Source source_;
  ReadOptions options_;
  Identification identified_;
  const Adapter& adapter_;
  Origins origins_;
  std::vector<Warning> warnings_;
  std::size_t parts_warned_of_ = 0;

  std::unique_ptr<Model> model_;
  std::optional<CanonicalText> unmapped_;
  std::optional<CanonicalText> canonical_;
  std::optional<CanonicalText> browser_text_;
  std::optional<OffsetIndex> offsets_;
  std::string text_hash_;
  std::optional<ItemList> metadata_;
  std::optional<std::optional<std::string>> title_;
  std::optional<std::string> link_base_;
  std::optional<std::vector<Slice>> main_slices_;
};

Reading& reading_of(Document& document);

}  // namespace verbatim
