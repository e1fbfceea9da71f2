#include "audit/claim_evidence.hpp"

#include <algorithm>
#include <tuple>

#include "claim/labels.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_sources = 4;
constexpr std::size_t most_evidence_with_picture = 2;
// A source's score is the share of the claim that its best statement has. To that, these add a part
// of the share that all its text has, and a part of the share that it has of the claims before and
// after: a sentence such as "It has 42" is about what its neighbours are about.
constexpr double weight_of_whole_source = 0.25;
constexpr double weight_of_neighbours = 0.25;
constexpr double least_share_of_neighbour = 0.5;  // For a source that has no word of the claim.
constexpr double least_share_of_best_score = 0.5;
// A text has many small numbers, so a figure counts only near words of the claim, unless it is
// distinctive. A year, and a line of a form, need few words, so they count in a source of up to so
// many bytes.
constexpr std::size_t longest_short_source = 10'000;
constexpr std::size_t least_words_in_lesser_source = 2;

// A source may have none of a claim's words, as one in another language has none. It then counts
// for little, and only if one of the claim's figures is too long to be there by chance, or several
// stand together.
constexpr double weight_without_words = 0.2;
bool is_telling(const Figure& figure) {
  return (!figure.is_year && figure.significant_digits() > 3) || figure.date.day != 0;
}

double share_of_neighbours(AuditedSource& source, const ClaimTerms& terms, std::size_t claim) {
  const double before = claim > 0 ? source.best_share(claim - 1) : 0;
  return std::max(before, claim + 1 < terms.claims.size() ? source.best_share(claim + 1) : 0);
}

class EvidenceMaker {
 public:
  EvidenceMaker(AuditedSource& source, const Statement& claim, OffsetUnit unit)
      : source_(source),
        text_(source.text()),
        statements_(source.statements()),
        claim_(claim),
        stems_(stems_to_seek(claim)),
        unit_(unit) {}

  Evidence evidence_at(std::size_t index) {
    const Slice slice = statements_.slice_of(index);
    Evidence evidence{statements_.statement_at(index),
                      {cite(slice), std::string(slice.of(text_.text()))}};
    evidence.match.bearings = source_.bearings_of(slice);
    if (const std::optional<std::size_t> table = statements_.table_of(index)) {
      evidence.match.header = statements_.header_of(*table).of(text_.text());
    }
    const std::size_t in_common = count_common(stems_, evidence.statement.stems());
    const bool is_near = in_common > 0 || count_common(stems_, evidence.statement.topic) > 0 ||
                         count_common(stems_, evidence.statement.preceding) > 0 ||
                         count_common(claim_.preceding, evidence.statement.stems()) > 1;
    for (std::size_t figure = 0; figure < claim_.figures.size(); ++figure) {
      const Figure& stated = claim_.figures[figure];
      const auto likeness = [&](const Figure& own) { return likeness_of(stated, own); };
      const auto best = std::ranges::max_element(evidence.statement.figures, {}, likeness);
      if (best == evidence.statement.figures.end() ||
          !counts(stated, *best, is_near, evidence.statement))
        continue;
      evidence.sightings.push_back({figure, likeness(*best), cite(best->slice), in_common});
    }
    return evidence;
  }

 private:
  Citation cite(Slice slice) {
    return text_.cite(text_.in_context(text_.graphemes().widened(slice)), {},
                      {.offset_unit = unit_});
  }

  [[nodiscard]] bool counts(const Figure& stated, const Figure& own, bool is_near,
                            const Statement& source) const {
    const Likeness likeness = likeness_of(stated, own);
    if (likeness == Likeness::none) return false;
    if (likeness == Likeness::but_for_year &&
        text_.text().find(std::to_string(stated.date.year)) == std::string_view::npos) {
      return false;
    }
    if (is_near || stated.is_casual) return is_near;
    const bool is_telling_alone = stated.is_distinctive() || stated.date.year != 0 ||
                                  (stated.is_year && own.kind == Figure::Kind::date);
    return (is_telling_alone && likeness == Likeness::same) ||
           ((stated.is_year || is_tabular(source)) && text_.text().size() <= longest_short_source);
  }

  AuditedSource& source_;
  CitableText& text_;
  SourceStatements& statements_;
  const Statement& claim_;
  TermSet stems_;
  OffsetUnit unit_;
};

}  // namespace

bool Relevance::is_above(const Relevance& other) const {
  return std::tie(has_match, score, other.source) > std::tie(other.has_match, other.score, source);
}

std::optional<SourceEvidence> gather_evidence(
    AuditedSource& source, std::span<const Slice> regions, const ClaimTerms& terms,
    std::size_t claim, bool is_named, const Judge& judge, OffsetUnit unit,
    const std::function<bool(const Relevance&)>& is_wanted) {
  const Shortlist shortlist = source.shortlist(claim, regions);
  if (shortlist.best_share() == 0 && !shortlist.has_words()) return std::nullopt;
  const double of_neighbours = share_of_neighbours(source, terms, claim);
  const Statement& stated = terms.claims[claim];
  const bool is_by_figure =
      !shortlist.has_words() && of_neighbours < least_share_of_neighbour && !is_named;
  if (is_by_figure && std::ranges::none_of(stated.figures, is_telling) &&
      !shortlist.has_figures_together())
    return std::nullopt;
  SourceEvidence found{{true,
                        shortlist.best_share() + weight_of_whole_source * shortlist.source_share() +
                            weight_of_neighbours * of_neighbours,
                        source.source().name()}};
  if (is_by_figure) found.relevance.score *= weight_without_words;
  if (!is_wanted(found.relevance)) return std::nullopt;

  const std::vector<FigureStatus> all_found(stated.figures.size(), FigureStatus::found);
  const std::vector<std::uint32_t> complete = shortlist.complete();
  const auto match = std::ranges::find_if(complete, [&](std::uint32_t index) {
    const Statement statement = source.statements().statement_at(index);
    return judge.judge(stated, all_found, std::array{&statement}).kind == Judgement::Kind::matched;
  });
  found.relevance.has_match = match != complete.end();
  if (!is_wanted(found.relevance)) return std::nullopt;

  EvidenceMaker maker(source, stated, unit);
  if (match != complete.end()) found.all.push_back(maker.evidence_at(*match));
  // Another row may still be the one that the claim's heading names.
  if (match != complete.end() && (stated.topic.empty() || !found.all.front().statement.is_row))
    return found;
  for (const std::uint32_t index : shortlist.chosen()) {
    if (match == complete.end() || index != *match) found.all.push_back(maker.evidence_at(index));
  }
  return found;
}

void illustrate(SourceEvidence& found, AuditedSource& source) {
  const std::size_t count = std::min(found.all.size(), most_evidence_with_picture);
  for (Evidence& one : std::span(found.all).first(count)) source.illustrate(one.match);
}

bool ClaimEvidence::would_lead(const Relevance& relevance) const {
  return sources_.empty() || relevance.is_above(sources_.front().relevance);
}

bool ClaimEvidence::would_keep(const Relevance& relevance) const {
  return sources_.size() < most_sources || relevance.is_above(sources_.back().relevance);
}

void ClaimEvidence::add(SourceEvidence found) {
  const auto place = std::ranges::find_if(sources_, [&](const SourceEvidence& kept) {
    return found.relevance.is_above(kept.relevance);
  });
  sources_.insert(place, std::move(found));
  if (sources_.size() > most_sources) sources_.pop_back();
  for (SourceEvidence& lesser : std::span(sources_).subspan(1)) {
    for (Evidence& one : lesser.all) one.match.picture.reset();
  }
}

bool ClaimEvidence::is_close_to_first(const SourceEvidence& source) const {
  return source.relevance.score >= least_share_of_best_score * sources_.front().relevance.score;
}

std::vector<const Evidence*> ClaimEvidence::evidence() const {
  std::vector<const Evidence*> all;
  for (const SourceEvidence& source : sources_) {
    for (const Evidence& one : source.all) {
      const bool has_figure = std::ranges::any_of(one.sightings, [](const Sighting& sighting) {
        return sighting.words_in_common >= least_words_in_lesser_source;
      });
      if (is_close_to_first(source) || has_figure) all.push_back(&one);
    }
  }
  return all;
}

const Sighting* ClaimEvidence::sighting_of(std::size_t figure) const {
  const Sighting* best = nullptr;
  for (const Evidence* one : evidence()) {
    for (const Sighting& sighting : one->sightings) {
      if (sighting.figure == figure && (best == nullptr || sighting.likeness > best->likeness))
        best = &sighting;
    }
  }
  return best;
}

}  // namespace verbatim
