#include "audit/audited_source.hpp"

#include <algorithm>
#include <charconv>

#include "answer/patterns.hpp"
#include "audit/clipping.hpp"

namespace verbatim {
namespace {

// 0 if it is none.
std::size_t number_in(std::string_view digits) {
  std::size_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

}  // namespace

void AuditedSource::read(const ClaimTerms& terms) {
  if (terms_ != nullptr) return;
  const Needs of_quotes = needs_for_clipping | Needs{.metadata = true};
  text_.emplace(reading_, terms.claims.empty() ? of_quotes : of_quotes | SourceStatements::needs);
  terms_ = &terms;
}

bool AuditedSource::is_called(const Attribution& attribution) const {
  const std::string id = attribution.kind == Attribution::Kind::id ? source().id() : "";
  const std::string title = reading_.metadata().title.value_or("");
  return verbatim::is_called({source().name(), id, reading_.url(), title}, attribution);
}

std::vector<Slice> AuditedSource::regions_of(const Attribution& attribution) {
  static const RE2 bytes(R"(#(\d+)-(\d+)$)");
  static const RE2 positions(R"(@(\d+)-(\d+)$)");
  const bool names_pages = !attribution.pages.empty() || !attribution.roman_page.empty();
  if (names_pages && reading_.offers("page")) return regions_of_pages(attribution);
  if (attribution.kind != Attribution::Kind::id) return {whole()};
  const std::string_view id = attribution.name;
  if (const auto found = first_match(positions, id, {0, id.size()})) {
    const std::size_t start = number_in((*found)[1].of(id));
    return {Slice{start, std::max(start, number_in((*found)[2].of(id)))}.within(whole())};
  }
  const std::optional<PatternMatch> found = first_match(bytes, id, {0, id.size()});
  if (!found) return {whole()};
  const Span span{number_in((*found)[1].of(id)), number_in((*found)[2].of(id))};
  if (span.start > span.end || span.end > source().size()) return {};
  return {reading_.slice_within(span).value_or(Slice())};
}

// A page has its place in the file, and may have another number printed on it. Either will do.
std::vector<Slice> AuditedSource::regions_of_pages(const Attribution& attribution) {
  if (!pages_) pages_ = reading_.items({"page"});
  const std::vector<Landmarks::Page>& starts = reading_.render().landmarks.pages;
  const auto is_named = [&](std::size_t number) {
    return std::ranges::any_of(attribution.pages, [&](Slice range) {
      return number >= range.start && number <= range.end;
    });
  };
  std::vector<Slice> regions;
  for (std::size_t index = 0; index < starts.size(); ++index) {
    const bool has_item = pages_->items.size() == starts.size();
    const std::string_view printed = has_item ? pages_->string(pages_->items[index], "label") : "";
    const bool is_printed =
        !printed.empty() && (is_named(number_in(printed)) || printed == attribution.roman_page);
    // If the file does not say what is printed on its pages, any may be "iv".
    const bool may_be_printed = printed.empty() && attribution.pages.empty();
    if (!is_named(index + 1) && !is_printed && !may_be_printed) continue;
    const std::size_t end = index + 1 < starts.size() ? starts[index + 1].at : whole().end;
    if (regions.empty() || regions.back().end != starts[index].at)
      regions.push_back({starts[index].at, end});
    regions.back().end = end;
  }
  return starts.empty() ? std::vector{whole()} : regions;
}

Shortlist AuditedSource::shortlist(std::size_t claim, std::span<const Slice> regions) {
  if (!index_) {
    statements_.emplace(reading_.render(SourceStatements::needs), terms_->language);
    index_.emplace(*terms_, *statements_);
  }
  return {*terms_, claim, *statements_, *index_, regions};
}

double AuditedSource::best_share(std::size_t claim) {
  const auto known = best_shares_.find(claim);
  if (known != best_shares_.end()) return known->second;
  return best_shares_[claim] = shortlist(claim, std::array{whole()}).best_share();
}

Bearings AuditedSource::bearings_of(Slice slice) {
  if (!bearings_) bearings_.emplace(reading_.render(), text_->outline());
  return bearings_->at(slice.start);
}

void AuditedSource::illustrate(SourceMatch& match) {
  const Location& location = match.citation.location;
  if (!location.boxes || location.boxes->empty()) return;
  const std::size_t page = location.boxes->front().page;
  match.picture = pictures_in_use_[page].lock();
  if (match.picture) return;
  if (std::optional<PagePicture> picture = pictures_.of(page)) {
    match.picture = std::make_shared<const PagePicture>(std::move(*picture));
    pictures_in_use_[page] = match.picture;
  }
}

}  // namespace verbatim
