#include "audit/stored_sources.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

#include "audit/quote_conventions.hpp"
#include "citation/document_cache.hpp"
#include "search/candidates.hpp"

namespace verbatim {
namespace {

// Every document that may have all the words of a quote is read, until one has them. Beyond that:
constexpr std::size_t enough_sources_of_quote = 4;
constexpr std::size_t most_sources_for_nearest = 4;
// For a claim, the best few. While a figure is missing, a few more.
constexpr std::size_t least_sources_of_claim = 3;
constexpr std::size_t most_sources_of_claim = 8;
constexpr std::size_t most_earlier_sources_of_claim = 4;

class StoredSources {
 public:
  StoredSources(Inquiry& inquiry, const Engine& engine, const Store& store,
                const TakeProblem& problem)
      : inquiry_(inquiry),
        parts_(inquiry.parts()),
        candidates_(engine, store, problem),
        problem_(problem),
        named_(parts_.attributions.size()) {
    candidates_.each_version([&](const Candidate& candidate, const std::optional<Error>& cause) {
      const std::string label = candidate.label();
      const std::string id = candidate.source.id();
      for (const std::size_t index :
           inquiry_.note_source({label, id}, candidate.is_current ? cause : std::nullopt)) {
        if (!cause) named_[index].push_back(candidate);
      }
    });
    for (std::vector<Candidate>& all : named_)
      std::ranges::stable_partition(all, &Candidate::is_current);
  }

  void look_for_quote(std::size_t quote) {
    const AnswerQuote& own = parts_.quotes[quote];
    const auto is_quoted = [&] {
      return of_quote(quote, [](auto& all) { return all.anywhere.is_quoted(); });
    };
    const auto is_in_earlier_version = [&] {
      return of_quote(quote, [](auto& all) { return all.earlier.has_words(); });
    };
    const auto ask = [&](const Candidate& candidate, bool needs_nearest) {
      if (!candidate.is_current && is_in_earlier_version()) return false;
      return ask_about_quote(candidate, quote, age_of(candidate),
                             needs_nearest && candidate.is_current);
    };
    for (const Candidate* candidate : named_by(own.attributions)) ask(*candidate, true);

    const std::vector<std::string> phrases = phrases_of(own);
    std::size_t count = 0;
    if (!is_quoted()) {
      candidates_.with_all(phrases, [&](const Candidate& candidate) {
        if (ask(candidate, true) && candidate.is_current) ++count;
        return !is_quoted() || count < enough_sources_of_quote;
      });
    }
    count = 0;
    if (!is_quoted()) {
      candidates_.with_some_of(phrases, [&](const Candidate& candidate) {
        const bool is_near = count < most_sources_for_nearest;
        if (!is_near && !candidate.may_have_all) return false;
        ask(candidate, is_near);
        if (candidate.is_current) ++count;
        return !is_quoted();
      });
    }
    const std::string outdated_source =
        of_quote(quote, [](const SortedEvidence<QuoteEvidence>& all) {
          return all.earlier.is_quoted() ? all.earlier.matches.front().citation.source : "";
        });
    if (const auto successor = successor_of(outdated_source))
      ask_about_quote(*successor, quote, Age::successor, true);
  }

  void look_for_claim(std::size_t claim) {
    std::size_t earlier = 0;
    const auto ask = [&](const Candidate& candidate) {
      if (!candidate.is_current && ++earlier > most_earlier_sources_of_claim) return;
      ask_about_claim(candidate, claim, age_of(candidate));
      // The source of one sentence is often that of the next.
      if (candidate.is_current && claim + 1 < parts_.claims.size())
        ask_about_claim(candidate, claim + 1, Age::current);
    };
    for (const Candidate* candidate : named_by(parts_.claims[claim].attributions)) ask(*candidate);
    if (!is_matched(claim)) {
      std::size_t count = 0;
      candidates_.about(parts_.statements[claim].text, [&](const Candidate& candidate) {
        ask(candidate);
        if (candidate.is_current) ++count;
        return !is_matched(claim) &&
               count < (are_figures_found(claim) ? least_sources_of_claim : most_sources_of_claim);
      });
    }
    const std::string outdated_source = inquiry_.with_dossier([&](const Dossier& dossier) {
      const std::vector<const Evidence*> all = dossier.claims[claim].earlier.evidence();
      return all.empty() ? "" : all.front()->match.citation.source;
    });
    if (const auto successor = successor_of(outdated_source)) {
      ask_about_claim(*successor, claim, Age::current);
      ask_about_claim(*successor, claim, Age::successor);
    }
  }

 private:
  using Candidate = Candidates::Candidate;
  using Age = Inquiry::Age;

  static Age age_of(const Candidate& candidate) {
    return candidate.is_current ? Age::current : Age::earlier;
  }

  // The words between its ellipses and its square brackets.
  static std::vector<std::string> phrases_of(const AnswerQuote& quote) {
    static const RE2 bracket(R"(\pL*\[[^\[\]]*\]\pL*)");
    std::vector<std::string> phrases;
    for (const Excerpt& excerpt :
         read_loosely(without_remarks_of_quoter(quote.text), Dots::are_ellipses).excerpts) {
      std::string words = LooseQuote{{excerpt}}.words();
      RE2::GlobalReplace(&words, bracket, "\n");
      for (const Slice part : lines_of(words)) phrases.emplace_back(part.of(words));
    }
    return phrases;
  }

  template <class Read>
  auto of_quote(std::size_t quote, Read read)
      -> decltype(read(std::declval<const SortedEvidence<QuoteEvidence>&>())) {
    return inquiry_.with_dossier(
        [&](const Dossier& dossier) { return read(dossier.quotes[quote]); });
  }

  bool is_matched(std::size_t claim) {
    return inquiry_.with_dossier(
        [&](const Dossier& dossier) { return dossier.claims[claim].anywhere.has_match(); });
  }

  bool are_figures_found(std::size_t claim) {
    const std::vector<Figure>& figures = parts_.statements[claim].figures;
    return inquiry_.with_dossier([&](const Dossier& dossier) {
      for (std::size_t index = 0; index < figures.size(); ++index) {
        if (!figures[index].is_casual &&
            dossier.claims[claim].anywhere.sighting_of(index) == nullptr)
          return false;
      }
      return true;
    });
  }

  [[nodiscard]] std::vector<const Candidate*> named_by(
      std::span<const std::size_t> attributions) const {
    std::vector<const Candidate*> all;
    for (const std::size_t index : attributions) {
      for (const Candidate& candidate : named_[index]) all.push_back(&candidate);
    }
    return all;
  }

  std::optional<Candidate> successor_of(const std::string& name) {
    return name.empty() ? std::nullopt : candidates_.current_named(name);
  }

  // Returns whether it has been asked now, and not before.
  bool ask_about_quote(const Candidate& candidate, std::size_t quote, Age age, bool needs_nearest) {
    return asked_.emplace(candidate.version.row, true, quote, age).second &&
           read(candidate, [&](AuditedSource& source) {
             inquiry_.ask_about_quote(source, quote, age, needs_nearest);
           });
  }

  void ask_about_claim(const Candidate& candidate, std::size_t claim, Age age) {
    if (!asked_.emplace(candidate.version.row, false, claim, age).second) return;
    read(candidate, [&](AuditedSource& source) { inquiry_.ask_about_claim(source, claim, age); });
  }

  bool read(const Candidate& candidate, const std::function<void(AuditedSource&)>& take) {
    if (unreadable_.contains(candidate.version.row)) return false;
    try {
      AuditedSource& source = documents_.get(std::to_string(candidate.version.row),
                                             [&] { return candidates_.open(candidate); });
      if (!inquiry_.admit(source)) return false;
      take(source);
      return true;
    } catch (const Error& error) {
      if (error.code() == "interrupted") throw;
      unreadable_.insert(candidate.version.row);
      if (candidate.is_current)
        inquiry_.note_source({candidate.label(), candidate.source.id()}, error);
      problem_(candidate.label(), error);
      return false;
    }
  }

  Inquiry& inquiry_;
  const AnswerParts& parts_;
  Candidates candidates_;
  const TakeProblem& problem_;
  std::vector<std::vector<Candidate>> named_;  // For each attribution, today's first.
  DocumentCache<AuditedSource> documents_;
  std::set<std::int64_t> unreadable_;  // These two have the rows of versions.
  std::set<std::tuple<std::int64_t, bool, std::size_t, Age>> asked_;
};

}  // namespace

void look_in_store(Inquiry& inquiry, const Engine& engine, const Store& store,
                   const TakeProblem& problem) {
  StoredSources sources(inquiry, engine, store, problem);
  for (std::size_t quote = 0; quote < inquiry.parts().quotes.size(); ++quote)
    sources.look_for_quote(quote);
  for (std::size_t claim = 0; claim < inquiry.parts().claims.size(); ++claim)
    sources.look_for_claim(claim);
}

}  // namespace verbatim
