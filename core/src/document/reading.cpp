#include "document/reading.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "document/detection.hpp"
#include "plugins/call.hpp"
#include "plugins/descriptor.hpp"
#include "source/sha256.hpp"

namespace verbatim {

Reading::Reading(std::shared_ptr<const Registry> registry, Source source,
                 const ReadOptions& options)
    : registry_(std::move(registry)),
      limits_(options.limits),
      decoded_(std::move(source), options, *registry_, warnings_),
      detection_(detect(decoded_, *registry_, options.format)),
      adapter_(registry_->adapter(detection_.format)),
      lines_(decoded_.view().bytes) {
  if (detection_.is_opaque()) warnings_.clear();  // There is no text that they could have cost.
}

bool Reading::offers(std::string_view selector) const {
  return find_selector(plugin().selectors, selector == "find" ? "text" : selector) != nullptr;
}

void Reading::require(std::string_view selector) const {
  if (detection_.is_opaque() && offers(selector)) return;
  // A part of a source cannot be said to be unrecognized, but it can be seen not to be text.
  if (decoded_.view().is_truncated && (decoded_.view().is_text || !detection_.is_opaque())) {
    throw over_limit("document-bytes", fmt::format("the document has {} bytes, more than {}",
                                                   source().size(), limits_.document_bytes));
  }
  if (detection_.is_opaque()) {
    throw Error(ErrorKind::decline, "opaque", detection_.message, {{"reason", detection_.reason}});
  }
  if (!offers(selector)) {
    throw Error(ErrorKind::decline, "unsupported-selector",
                fmt::format("the {} adapter does not answer --{}", plugin().id, selector));
  }
}

void Reading::keep(std::vector<Warning> warnings) {
  const auto earlier = static_cast<std::ptrdiff_t>(warnings_.size());
  for (Warning& warning : warnings) {
    warning.span = decoded_.to_original(warning.span);
    if (std::count(warnings_.begin(), warnings_.begin() + earlier, warning) == 0) {
      warnings_.push_back(std::move(warning));
    }
  }
}

Model& Reading::model() {
  if (!model_) {
    std::vector<Warning> warnings;
    model_ = adapter_.open(decoded_.view(), limits_, warnings);
    keep(std::move(warnings));
  }
  return *model_;
}

CanonicalText Reading::build_text(WithMap with_map) {
  require("text");
  std::vector<Warning> warnings;
  CanonicalText text = model().text(with_map, warnings);
  keep(std::move(warnings));
  return text;
}

std::string_view Reading::text() {
  if (mapped_text_) return mapped_text_->text;
  if (!plain_text_) plain_text_ = build_text(WithMap::no);
  return plain_text_->text;
}

const CanonicalText& Reading::mapped_text() {
  if (!mapped_text_) {
    CanonicalText built = build_text(WithMap::yes);
    if (plain_text_ && plain_text_->text != built.text) {
      throw plugin_error(plugin().id, "plugin-contract",
                         "broke the contract: it gave two different texts for one source");
    }
    mapped_text_ = std::move(built);
  }
  return *mapped_text_;
}

const std::string& Reading::text_hash() {
  if (text_hash_.empty()) text_hash_ = sha256(text());
  return text_hash_;
}

std::vector<std::uint64_t> Reading::page_starts() {
  text();
  std::vector<std::uint64_t> starts = (mapped_text_ ? mapped_text_ : plain_text_)->page_starts;
  for (std::uint64_t& start : starts) start = decoded_.to_original({start, start}).start;
  return starts;
}

const OffsetIndex& Reading::offsets(OffsetUnit unit) {
  if (!offsets_ || offsets_->unit() != unit) offsets_.emplace(text(), unit);
  return *offsets_;
}

Range Reading::range_of(Slice slice, OffsetUnit unit) {
  const OffsetIndex& index = offsets(unit);
  return {index.offset_of(slice.start), index.offset_of(slice.end)};
}

std::optional<Slice> Reading::slice_at(Range range, OffsetUnit unit) {
  const auto start = offsets(unit).byte_at(range.start);
  const auto end = offsets(unit).byte_at(range.end);
  if (!start || !end || *start > *end) return std::nullopt;
  return Slice{*start, *end};
}

Span Reading::span_of(Slice slice) {
  return decoded_.to_original(mapped_text().map.span_of(slice));
}

std::vector<Span> Reading::pieces_of(Slice slice) {
  std::vector<Span> pieces = mapped_text().map.pieces_of(slice);
  for (Span& piece : pieces) piece = decoded_.to_original(piece);
  return pieces;
}

std::optional<Slice> Reading::slice_within(Span span) {
  const CanonicalText& canonical = mapped_text();
  std::optional<Slice> slice = canonical.map.slice_within(decoded_.to_decoded(span));
  if (!slice) return slice;
  while (!is_boundary(canonical.text, slice->start)) ++slice->start;
  while (!is_boundary(canonical.text, slice->end)) --slice->end;
  return slice->start < slice->end ? slice : std::nullopt;
}

std::string_view Reading::literal(Span span) const {
  const Span decoded = decoded_.to_decoded(span);
  return decoded_.view().bytes.substr(decoded.start, decoded.end - decoded.start);
}

LineAndColumn Reading::place_of(std::uint64_t position) {
  return lines_.at(decoded_.to_decoded({position, position}).start);
}

ItemList Reading::items(const Request& request) {
  require(request.selector);
  std::vector<Warning> warnings;
  ItemList list = model().items(request, warnings);
  keep(std::move(warnings));
  if (decoded_.was_decoded()) {
    for (ItemList::Item& item : list.items) item.span = decoded_.to_original(item.span);
    for (ItemList::Field& field : list.fields) {
      if (field.type == VERBATIM_FIELD_SPAN) field.value = decoded_.to_original(field.value);
    }
  }
  return list;
}

const std::optional<std::string>& Reading::title() {
  if (title_) return *title_;
  const ItemList list = offers("metadata") ? items({"metadata"}) : ItemList();
  for (const ItemList::Item& item : list.items) {
    const auto* name = list.find(item, "name", VERBATIM_FIELD_STRING);
    const auto* value = list.find(item, "value", VERBATIM_FIELD_STRING);
    if (name != nullptr && value != nullptr && list.string_of(*name) == "title") {
      return title_.emplace(canonical_form(list.string_of(*value)));
    }
  }
  return title_.emplace();
}

}  // namespace verbatim
