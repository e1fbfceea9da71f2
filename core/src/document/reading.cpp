#include "document/reading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plugins/descriptor.hpp"
#include "source/sha256.hpp"
#include "text/boundaries.hpp"
#include "text/text_builder.hpp"
#include "text/url.hpp"

namespace verbatim {

Reading::Reading(std::shared_ptr<const Registry> registry, Source source, ReadOptions options)
    : registry_(std::move(registry)),
      source_(std::move(source)),
      options_(std::move(options)),
      identified_(identify(source_, options_, *registry_)),
      adapter_(registry_->adapter(detection().format)),
      origins_(source_, identified_) {
  Detection& found = identified_.detection;
  found.text_profile = plugin().text_profile;
  // An opaque source has no text that they could have cost.
  if (!found.is_opaque()) warnings_ = origins_.decoding_warnings();
}

bool Reading::offers(std::string_view selector) const {
  // The engine derives these two.
  if (selector == "find") selector = "text";
  if (selector == "table") selector = "block";
  return find_selector(plugin().selectors, selector) != nullptr;
}

void Reading::require_readable() const {
  if (identified_.decline) throw Error(*identified_.decline);
  // A part of a source cannot be said to be unrecognized, but it can be seen not to be text.
  if (decoded().view().is_truncated && (decoded().view().is_text || !detection().is_opaque())) {
    throw over_limit("document-bytes",
                     fmt::format("the document has {} bytes, more than {}", source().size(),
                                 options_.limits.document_bytes));
  }
  if (detection().is_opaque()) {
    throw Error(ErrorKind::decline, "opaque", detection().message,
                {{"reason", detection().reason}});
  }
}

void Reading::require(std::string_view selector) const {
  if (detection().is_opaque() && offers(selector)) return;
  require_readable();
  if (!offers(selector)) {
    throw Error(ErrorKind::decline, "unsupported-selector",
                fmt::format("the {} adapter does not answer --{}", plugin().id, selector));
  }
}

void Reading::keep(std::vector<Remark> remarks) {
  const std::vector<const Part*>& parts = model_->parts().with_warnings();
  for (; parts_warned_of_ < parts.size(); ++parts_warned_of_) {
    for (Warning& warning : origins_.decoding_warnings(parts[parts_warned_of_])) {
      add_warning(warnings_, std::move(warning));
    }
  }
  const auto earlier = static_cast<std::ptrdiff_t>(warnings_.size());
  for (Remark& remark : remarks) {
    Warning warning = origins_.warning_of(std::move(remark));
    if (std::count(warnings_.begin(), warnings_.begin() + earlier, warning) == 0) {
      warnings_.push_back(std::move(warning));
    }
  }
}

Model& Reading::model() {
  if (!model_) {
    std::vector<Remark> remarks;
    model_ = adapter_.open(decoded().view(), options_.limits, remarks);
    origins_.learn_of(model_->parts());
    keep(std::move(remarks));
  }
  return *model_;
}

CanonicalText Reading::build_text(WithMap with_map) {
  require("text");
  std::vector<Remark> remarks;
  CanonicalText text = model().render(with_map, {}, remarks).text;
  keep(std::move(remarks));
  return text;
}

const CanonicalText& Reading::text_alone() {
  if (canonical_) return *canonical_;
  if (!unmapped_) unmapped_ = build_text(WithMap::no);
  return *unmapped_;
}

const CanonicalText& Reading::canonical() {
  if (!canonical_) {
    CanonicalText built = build_text(WithMap::yes);
    if (unmapped_ && unmapped_->text != built.text) {
      throw plugin_error(plugin().id, "plugin-contract",
                         "broke the contract: it gave two different texts for one source");
    }
    canonical_ = std::move(built);
  }
  return *canonical_;
}

const CanonicalText& Reading::browser_text() {
  if (!plugin().has_browser_text) return canonical();
  if (!browser_text_) {
    require("text");
    browser_text_ = model().browser_text();
  }
  return *browser_text_;
}

const std::string& Reading::text_hash() {
  if (text_hash_.empty()) text_hash_ = sha256(text_alone().text);
  return text_hash_;
}

const OffsetIndex& Reading::offsets(OffsetUnit unit) {
  if (!offsets_ || offsets_->unit() != unit) offsets_.emplace(text_alone().text, unit);
  return *offsets_;
}

Range Reading::range_of(Slice slice, OffsetUnit unit) {
  const OffsetIndex& index = offsets(unit);
  return {index.offset_of(slice.start), index.offset_of(slice.end)};
}

std::optional<Slice> Reading::slice_at(Range range, OffsetUnit unit) {
  canonical();
  const auto start = offsets(unit).byte_at(range.start);
  const auto end = offsets(unit).byte_at(range.end);
  if (!start || !end || *start > *end) return std::nullopt;
  return Slice{*start, *end};
}

Span Reading::span_of(Slice slice) { return origins_.span_of(canonical().map.stretches_of(slice)); }

std::optional<Slice> Reading::slice_within(Extent extent) {
  return canonical().slice_within(extent);
}

std::optional<Slice> Reading::slice_within(Span span) {
  canonical();  // Which declares the parts.
  std::optional<Slice> all;
  for (const Extent extent : origins_.extents_within(span)) {
    const std::optional<Slice> slice = slice_within(extent);
    if (!slice) continue;
    all = all ? Slice{std::min(all->start, slice->start), std::max(all->end, slice->end)} : *slice;
  }
  return all;
}

ItemList Reading::items(const Request& request) {
  require(request.selector);
  std::vector<Remark> remarks;
  ItemList list = model().items(request, remarks);
  keep(std::move(remarks));
  if (!list.anchors.empty() && !list.has_anchors_below(canonical().landmarks.anchors.size())) {
    throw plugin_error(plugin().id, "plugin-contract",
                       "broke the contract: an item names an anchor that its text lacks");
  }
  return list;
}

std::optional<Slice> Reading::slice_of(const ItemList& list, const ItemList::Item& item) {
  if (!item.is_anchored) return item.has_span ? slice_within(item.extent) : std::nullopt;
  const std::vector<std::size_t>& anchors = canonical().landmarks.anchors;
  const auto [start, end] = list.anchors_of(item);
  return trimmed(text(), {anchors[start], anchors[end]});
}

Slice Reading::position_of(const ItemList& list, const ItemList::Item& item) {
  if (const std::optional<Slice> slice = slice_of(list, item)) return *slice;
  const Extent before{VERBATIM_PART_START(item.extent.part()), item.extent.start};
  const std::size_t at = slice_within(before).value_or(Slice()).end;
  return {at, at};
}

std::optional<std::string> Reading::part(std::string_view name) {
  require("part");
  return model().part(name);
}

std::optional<std::string_view> Reading::metadata(std::string_view name) {
  if (!metadata_) metadata_ = offers("metadata") ? items({"metadata"}) : ItemList();
  for (const ItemList::Item& item : metadata_->items) {
    const auto* value = metadata_->find(item, "value", VERBATIM_FIELD_STRING);
    if (value != nullptr && metadata_->string(item, "name") == name) {
      return metadata_->string_of(*value);
    }
  }
  return std::nullopt;
}

const std::optional<std::string>& Reading::title() {
  if (title_) return *title_;
  const std::optional<std::string_view> found = metadata("title");
  return found ? title_.emplace(canonical_form(*found)) : title_.emplace();
}

std::string_view Reading::url() const {
  if (!options_.base_url.empty()) return options_.base_url;
  return is_web_url(source_.name()) ? std::string_view(source_.name()) : std::string_view();
}

const std::string& Reading::link_base() {
  if (link_base_) return *link_base_;
  const std::optional<std::string_view> declared = metadata("base");
  const auto changed = declared ? resolved_url(*declared, url()) : std::nullopt;
  return link_base_.emplace(changed ? *changed : url());
}

const std::vector<Slice>& Reading::main_slices() {
  if (main_slices_) return *main_slices_;
  const std::string_view whole = text();
  const ItemList regions = offers("main") ? items({"main"}) : ItemList();
  std::vector<Slice> slices;
  for (const ItemList::Item& region : regions.items) {
    const Slice slice = trimmed(whole, slice_of(regions, region).value_or(Slice()));
    if (slice.size() == 0) continue;
    if (!slices.empty() && whole.find_first_not_of(blanks, slices.back().end) >= slice.start) {
      slices.back().end = std::max(slices.back().end, slice.end);
    } else {
      slices.push_back(slice);
    }
  }
  if (slices.empty() && !whole.empty()) slices.push_back({0, whole.size()});
  return main_slices_.emplace(std::move(slices));
}

bool Reading::is_main(Slice slice) {
  const std::vector<Slice>& main = main_slices();
  const std::size_t size = text().size();
  if (main.empty() || main.front().size() == size) return true;
  const auto next =
      std::ranges::partition_point(main, [&](Slice one) { return one.end <= slice.start; });
  return next != main.end() && (next->start < slice.end || next->start <= slice.start);
}

}  // namespace verbatim
