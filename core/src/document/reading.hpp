// The inside of a Document: one source, its adapter, and all that has been derived from them.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>

#include "document/identification.hpp"
#include "document/origins.hpp"
#include "ocr/scans.hpp"
#include "registry/registry.hpp"
#include "rendition/rendition.hpp"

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
  [[nodiscard]] const std::vector<Warning>& warnings() const { return rendition_.warnings; }
  // For what is known of the source from outside.
  void warn(Warning warning) { rendition_.warnings.push_back(std::move(warning)); }
  // Whether the adapter reads the content of a compressed source.
  [[nodiscard]] bool is_content() const { return identified_.is_content; }
  Origins& origins() { return origins_; }
  Budget& budget() { return budget_; }
  [[nodiscard]] const Limits& limits() const { return options_.limits; }

  [[nodiscard]] bool offers(std::string_view selector) const;
  // These throw the decline that needs no parsing, if there is one: for the source, or a selector.
  void require_readable() const;
  void require(std::string_view selector) const;

  // The rendition, with at least what is needed. Ask for all of that at once: one pass of the
  // adapter then makes it. The result lives as long as this does, and later calls only add to it.
  const Rendition& render(const Needs& needs = {});
  // The answer to a selector. With `needs`, the same pass makes the rendition.
  ItemList items(const Request& request, const std::optional<Needs>& needs = {});
  // Those that the rendition's structure was made of.
  [[nodiscard]] std::shared_ptr<const ItemList> block_items() const { return block_items_; }
  // It needs no text, so this is the quickest question.
  const Metadata& metadata();
  // The words that a web browser searches, which lack what canonical text adds, such as "^".
  const Rendition& browser_text();

  std::string_view text() { return render().text; }
  const std::string& text_hash();
  Range range_of(Slice slice, OffsetUnit unit) { return text_alone().range_of(slice, unit); }
  // For an answer that names no bytes, which is then quicker: it may have no map.
  const Rendition& text_alone() { return render({.map = false}); }

  // As in SourceMap, but in bytes of the source.
  Span span_of(Slice slice);
  std::optional<Slice> slice_within(Span span);

  // Where the source is on the web, or empty: the option `base_url`, or a name that is a URL.
  [[nodiscard]] std::string_view url() const;
  // What its links are relative to, or empty: that, as the metadata item "base" changes it.
  const std::string& link_base();
  // The bytes of a part that the adapter has.
  std::optional<std::string> part(std::string_view name);

  // Its pages, if its adapter has scans. This runs no OCR.
  const std::vector<Scan>& scans();
  // Those that it has come with, or that `transcribe` has made.
  const Transcripts& transcripts();
  // Runs OCR, if that is due. Every question about the text does this first.
  void transcribe();
  // As they would be kept. Throws a usage Error if they are not of this source's pages.
  Transcripts transcripts_in(std::string_view hocr_or_alto);

 private:
  enum class Progress { nothing, text, text_and_map };
  // The requests of one pass, and then their answers.
  class Pass;

  Model& model();
  SourceView view_with_transcripts();
  Error explained(const Error& error);
  void add_to_rendition(const Needs& needs, Pass& pass);
  void run(Pass& pass, Progress wanted);
  void take_text(CanonicalText text, Progress kind);
  void check_anchors(const ItemList& list);
  void keep(std::vector<AdapterWarning> given);

  std::shared_ptr<const Registry> registry_;
  Source source_;
  ReadOptions options_;
  Budget budget_;
  Identification identified_;
  const Adapter& adapter_;
  Origins origins_;
  std::size_t parts_warned_of_ = 0;

  std::optional<std::vector<Scan>> scans_;
  std::optional<Transcripts> transcripts_;
  std::vector<verbatim_transcript> shown_transcripts_;  // To the model.
  bool is_transcribed_ = false;

  std::unique_ptr<Model> model_;
  Rendition rendition_;
  Progress progress_ = Progress::nothing;
  std::shared_ptr<const ItemList> block_items_;
  BlockTypes block_types_;  // That those were asked for.
  std::map<BlockTypes, std::shared_ptr<const Structure>> structures_;
  std::optional<Rendition> browser_text_;
  std::string text_hash_;
  std::optional<std::string> link_base_;
};

Reading& reading_of(Document& document);

}  // namespace verbatim
