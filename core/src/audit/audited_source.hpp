// One source, with all that an audit derives from it. Each part is made when it is first needed.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "answer/attribution.hpp"
#include "audit/bearings.hpp"
#include "citation/citable_text.hpp"
#include "claim/shortlist.hpp"

namespace verbatim {

// Whatever needs its text throws what the document throws. It serves one audit.
class AuditedSource {
 public:
  explicit AuditedSource(Reading& reading) : reading_(reading) {}

  // Comes first, so that one pass of the adapter gives all that is needed.
  void read(const ClaimTerms& terms);

  [[nodiscard]] const Source& source() const { return reading_.source(); }
  [[nodiscard]] bool is_called(const Attribution& attribution) const;
  // The pages or the chunk that an attribution names, or else the whole text.
  std::vector<Slice> regions_of(const Attribution& attribution);
  [[nodiscard]] Slice whole() const { return {0, text_->text().size()}; }

  CitableText& text() { return *text_; }
  SourceStatements& statements() { return *statements_; }
  Shortlist shortlist(std::size_t claim, std::span<const Slice> regions);
  // That of the whole text's Shortlist.
  double best_share(std::size_t claim);

  Bearings bearings_of(Slice slice);
  // Gives a match in this source its picture, if its page is a scan.
  void illustrate(SourceMatch& match);

 private:
  std::vector<Slice> regions_of_pages(const Attribution& attribution);

  Reading& reading_;
  const ClaimTerms* terms_ = nullptr;
  std::optional<CitableText> text_;
  std::optional<SourceStatements> statements_;
  std::optional<TermIndex> index_;
  std::map<std::size_t, double> best_shares_;
  std::optional<ItemList> pages_;
  std::optional<BearingsIndex> bearings_;
  PagePictures pictures_{reading_};
  std::map<std::size_t, std::weak_ptr<const PagePicture>> pictures_in_use_;  // By page.
};

}  // namespace verbatim
