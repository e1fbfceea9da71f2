#include "support/invariants.hpp"

#include <unicode/normalizer2.h>
#include <verbatim/plugin.h>

#include <algorithm>
#include <stdexcept>

#include "document/reading.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace verbatim::test {
namespace {

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(std::string("it does not hold that ") + what);
}

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\n") == text.npos; }

std::string_view bytes_at(std::string_view source, Span span) {
  return source.substr(span.start, span.end - span.start);
}

void check_characters(std::string_view text) {
  require(is_text(text), "the text is UTF-8");
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size) {
    const char32_t code = character_at(text, at).code;
    require(!is_dropped(code), "control characters are dropped");
    require(!is_white_space(code) || is_blank(text.substr(at, 1)), "white space is plain");
  }
  require(!text.starts_with('\n') && (text.empty() || !is_blank(text.substr(text.size() - 1))),
          "the text is trimmed");
  UErrorCode status = U_ZERO_ERROR;
  require(icu::Normalizer2::getNFCInstance(status)->isNormalizedUTF8(text, status) != 0,
          "the text is NFC");
}

void check_tiling(const ItemList& tree, std::uint64_t size) {
  std::vector<Span> tiles;
  for (const ItemList::Item& node : tree.items) {
    const auto* start_tag = tree.find(node, "startTag", VERBATIM_FIELD_SPAN);
    const auto* end_tag = tree.find(node, "endTag", VERBATIM_FIELD_SPAN);
    tiles.push_back(start_tag != nullptr ? start_tag->value : node.span);
    if (end_tag != nullptr) tiles.push_back(end_tag->value);
  }
  std::sort(tiles.begin(), tiles.end(), [](Span a, Span b) { return a.start < b.start; });
  std::uint64_t covered = 0;
  for (const Span tile : tiles) {
    require(tile.start == covered && tile.end > tile.start, "nodes tile the source");
    covered = tile.end;
  }
  require(covered == size, "nodes reach the end of the source");
}

void check_nesting(const ItemList& tree) {
  std::vector<Span> open;
  for (const ItemList::Item& node : tree.items) {
    const std::uint64_t depth = tree.find(node, "depth", VERBATIM_FIELD_INTEGER)->value.start;
    require(depth <= open.size(), "depth grows by one at a time");
    if (depth < open.size()) require(open[depth].end <= node.span.start, "siblings do not overlap");
    open.resize(depth);
    if (depth > 0) require(node.span.end <= open.back().end, "a node lies within its parent");
    open.push_back(node.span);
  }
}

void check_selector(Document& document, const std::string& selector) {
  Reading& reading = reading_of(document);
  const ItemList list = reading.items({selector});
  if (selector.ends_with("-tree")) check_nesting(list);
  if (selector == "html-tree" || selector == "xml-tree") {
    check_tiling(list, document.source().size());
  }
  if (reading.decoded().was_decoded()) return;
  for (const ItemList::Item& item : list.items) {
    require(reading.literal(item.span) == bytes_at(document.source().bytes(), item.span),
            "a literal is its span");
    if (const auto slice = reading.slice_within(item.span)) {
      const Span behind = reading.span_of(*slice);
      require(behind.start >= item.span.start && behind.end <= item.span.end,
              "an item's text comes from within it");
    }
  }
}

}  // namespace

const Engine& built_engine() {
  static const Engine engine({.plugin_dirs = {VERBATIM_PLUGIN_DIR}});
  return engine;
}

void check_text(const CanonicalText& text, std::string_view source) {
  check_characters(text.text);
  MapRow previous{};
  for (const MapRow& row : text.map.rows()) {
    require(row.text_start >= previous.text_end && row.text_end > row.text_start &&
                row.span.start >= previous.span.end && row.span.end > row.span.start,
            "the map ascends");
    require(row.text_end <= text.text.size() && row.span.end <= source.size(),
            "the map is in bounds");
    require(is_blank(Slice{previous.text_end, row.text_start}.of(text.text)),
            "the map covers the text");
    if (row.is_verbatim) {
      require(Slice{row.text_start, row.text_end}.of(text.text) == bytes_at(source, row.span),
              "a verbatim row is its span");
      require(!previous.is_verbatim || previous.text_end < row.text_start ||
                  previous.span.end < row.span.start,
              "touching verbatim rows are merged");
    }
    previous = row;
  }
  require(previous.text_end == text.text.size(), "the map reaches the end of the text");
}

void check_document(Document& document) {
  Reading& reading = reading_of(document);
  const std::optional<Error> decline = document.decline();
  if (document.detection().is_opaque()) return require(decline.has_value(), "opaque is a decline");

  for (const SelectorInfo& selector : reading.plugin().selectors) {
    if (selector.argument == SelectorInfo::Argument::required) continue;
    std::optional<Record> met;
    try {
      if (selector.name == "text") {
        reading.text();  // Built again below, with its map, and compared by the engine.
        check_text(reading.mapped_text(), reading.decoded().view().bytes);
      } else {
        check_selector(document, selector.name);
      }
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::decline) throw std::logic_error(error.what());
      met = error.record();
    }
    require(met == (decline ? std::optional(decline->record()) : std::nullopt),
            "every selector meets the same decline");
  }
}

}  // namespace verbatim::test
