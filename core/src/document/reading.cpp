#include "document/reading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plugins/descriptor.hpp"
#include "source/sha256.hpp"
#include "text/url.hpp"

namespace verbatim {

Reading::Reading(std::shared_ptr<const Registry> registry, Source source, ReadOptions options)
    : registry_(std::move(registry)),
      source_(std::move(source)),
      options_(std::move(options)),
      budget_(source_.size(), options_.limits, options_.allowance),
      identified_(identify(source_, options_, *registry_, budget_)),
      adapter_(registry_->adapter(detection().format)),
      origins_(source_, identified_) {
  Detection& found = identified_.detection;
  found.text_profile = plugin().text_profile;
  rendition_.origins = &origins_;
  // An opaque source has no text that they could have cost.
  if (!found.is_opaque()) rendition_.warnings = origins_.decoding_warnings();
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

void Reading::keep(std::vector<AdapterWarning> given) {
  std::vector<Warning>& warnings = rendition_.warnings;
  const std::vector<const Part*>& parts = model_->parts().with_warnings();
  for (; parts_warned_of_ < parts.size(); ++parts_warned_of_) {
    for (Warning& warning : origins_.decoding_warnings(parts[parts_warned_of_])) {
      add_warning(warnings, std::move(warning));
    }
  }
  const auto earlier = static_cast<std::ptrdiff_t>(warnings.size());
  for (AdapterWarning& one : given) {
    Warning warning = origins_.warning_of(std::move(one));
    if (std::count(warnings.begin(), warnings.begin() + earlier, warning) == 0) {
      warnings.push_back(std::move(warning));
    }
  }
}

Model& Reading::model() {
  if (!model_) {
    std::vector<AdapterWarning> given;
    model_ = adapter_.open(view_with_transcripts(), options_.limits, budget_, given);
    origins_.learn_of(model_->parts());
    keep(std::move(given));
  }
  return *model_;
}

const std::string& Reading::text_hash() {
  if (text_hash_.empty()) text_hash_ = sha256(text_alone().text);
  return text_hash_;
}

Span Reading::span_of(Slice slice) { return origins_.span_of(render().map.stretches_of(slice)); }

std::optional<Slice> Reading::slice_within(Span span) {
  const Rendition& rendition = render();  // Which declares the parts.
  std::optional<Slice> all;
  for (const Extent extent : origins_.extents_within(span)) {
    const std::optional<Slice> slice = rendition.slice_within(extent);
    if (!slice) continue;
    all = all ? Slice{std::min(all->start, slice->start), std::max(all->end, slice->end)} : *slice;
  }
  return all;
}

std::optional<std::string> Reading::part(std::string_view name) {
  require("part");
  if (page_of_transcript(name) != 0) transcribe();
  return model().part(name);
}

std::string_view Reading::url() const {
  if (!options_.base_url.empty()) return options_.base_url;
  return is_web_url(source_.name()) ? std::string_view(source_.name()) : std::string_view();
}

const std::string& Reading::link_base() {
  if (!link_base_) link_base_ = metadata().link_base(url());
  return *link_base_;
}

}  // namespace verbatim
