// Store::search: ranks in the index, then places each hit in the rendition of its document.
#include <map>
#include <set>
#include <tuple>
#include <verbatim/batch.hpp>
#include <verbatim/store.hpp>

#include "search/catch_up.hpp"
#include "search/hit.hpp"
#include "search/index.hpp"
#include "search/question_ranking.hpp"
#include "store/reopen.hpp"
#include "store/sources.hpp"

namespace verbatim {
namespace {

// Source, format and encoding.
using ReadingKey = std::tuple<std::int64_t, std::string, std::string>;

// The matches in one document, by rank.
struct Visit {
  Version version;
  StoredSource source;
  std::map<std::size_t, Match> matches = {};
};

// A source has gone since the index named it.
struct Removed {};

class Search {
 public:
  // Throws a usage Error for options that make no sense.
  Search(const Engine& engine, StoreFile& file, const SearchOptions& options,
         const TakeProblem& problem)
      : engine_(engine), file_(file), options_(options), problem_(problem) {}

  std::vector<Record> run(Database& database, std::string_view typed) {
    const Transaction snapshot(database, Transaction::Kind::read);
    if (!has_index(database) || !rank(database, typed)) return {};
    // Matches that turn out to be no hits may be many, so each round takes more.
    for (std::uint64_t spare = 0; hits_.size() < options_.top; spare = 2 * spare + 1) {
      const std::map<ReadingKey, Visit> visits =
          next_best(database, options_.top - hits_.size() + spare);
      if (visits.empty()) break;
      auto next = visits.begin();
      run_in_order(visits.size() == 1 ? 1 : options_.jobs, [&]() -> Task {
        if (next == visits.end()) return {};
        return [this, visit = next++](const WaitForTurn&) {
          return read(visit->first, visit->second);
        };
      });
    }
    return best_hits();
  }

  // The sources whose text is not what the index took it for.
  [[nodiscard]] const std::set<std::int64_t>& stale() const { return stale_; }

  // Why the index could not be read, if it could not.
  [[nodiscard]] const std::optional<Error>& breakage() const { return breakage_; }

 private:
  // Returns whether there may be matches.
  bool rank(Database& database, std::string_view typed) try {
    if (options_.any) {
      const std::vector<std::string> languages = indexed_languages(database);
      auto& question = query_.emplace<Question>(typed, languages);
      ranking_ = [ranking = QuestionRanking(database, question, languages)]() mutable {
        return ranking.next();
      };
      return true;
    }
    const auto& query = query_.emplace<SearchQuery>(typed);
    if (query.is_empty()) return false;
    ranking_ = [ranking = rank_matches(database, query.expression())]() mutable {
      return ranking.next();
    };
    return true;
  } catch (const StoreFault& fault) {
    if (!fault.is_of_tables()) throw;
    breakage_ = fault;
    return false;
  }

  std::map<ReadingKey, Visit> next_best(Database& database, std::uint64_t count) {
    std::map<ReadingKey, Visit> visits;
    while (count > 0) {
      file_.check_interruption();
      const std::optional<Scored> best = ranking_();
      if (!best) break;
      std::optional<IndexedPassage> found = passage_at(database, best->passage);
      if (!found) continue;
      const ReadingKey key{found->source, found->format, found->encoding};
      if (left_out_.contains(key)) continue;
      const std::optional<Version> version = version_to_show(database, *found);
      if (!version) {
        left_out_.insert(key);
        continue;
      }
      const StoredSource source = source_of(database, *version);
      Match match{label_of(*version, source), best->score, std::move(found->passage),
                  std::move(found->language), found->format};
      visits.try_emplace(key, Visit{*version, source})
          .first->second.matches.emplace(rank_++, std::move(match));
      --count;
    }
    return visits;
  }

  std::vector<Record> best_hits() {
    std::vector<Hit> best;
    for (auto& [rank, hit] : hits_) {
      if (best.size() < options_.top) best.push_back(std::move(hit));
    }
    std::ranges::stable_sort(best, std::greater(), &Hit::score);
    std::vector<Record> records;
    records.reserve(best.size());
    for (Hit& hit : best) records.push_back(record_of(std::move(hit), options_.records));
    return records;
  }

  std::optional<Version> version_to_show(Database& database, const IndexedPassage& found) const {
    if (!has_byline_(byline_at(database, found))) return std::nullopt;
    std::optional<Version> shown = version_of(database, found, options_.all_versions, is_chosen_);
    if (!shown || !empty_entry(engine_, *shown).stamp.empty()) return shown;
    problem_(file_.path(), not_searchable(shown->format));
    return std::nullopt;
  }

  Finish read(const ReadingKey& key, const Visit& visit) {
    try {
      StoredText text(engine_, file_, visit.version, visit.source, [&] {
        return reopen(engine_, load(visit, Check::checksums), visit.version, {.limits = no_limits});
      });
      Hits maker(text, visit.source.id(), query_, options_);
      std::map<std::size_t, Hit> hits;
      for (const auto& [rank, match] : visit.matches) {
        if (auto hit = maker.hit_for(match)) hits.emplace(rank, *std::move(hit));
      }
      const bool is_stale = maker.is_stale();
      if (is_stale) load(visit, Check::hash);  // Unless it is the bytes that are wrong.
      return [this, &visit, is_stale, hits = std::move(hits)]() mutable {
        hits_.merge(hits);
        if (is_stale) stale_.insert(visit.version.source);
      };
    } catch (const Removed&) {
      return [] {};
    } catch (const StoreFault&) {
      throw;
    } catch (const Error& error) {
      return [this, &key, &visit, error] {
        left_out_.insert(key);
        problem_(visit.matches.begin()->second.label, error);
      };
    }
  }

  Source load(const Visit& visit, Check check) {
    const StoreFile::Connection database = file_.connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    const std::optional<StoredSource> stored = source_at(*database, visit.source.row);
    if (!stored || stored->hash != visit.source.hash) throw Removed();
    return load_source(file_, *database, *stored, check, no_limits.document_bytes);
  }

  const Engine& engine_;
  StoreFile& file_;
  const SearchOptions& options_;
  const TakeProblem& problem_;
  VersionFilter is_chosen_{options_.selection};
  BylineFilter has_byline_{options_};
  Hits::Query query_{SearchQuery("")};
  std::function<std::optional<Scored>()> ranking_;
  std::size_t rank_ = 0;
  std::map<std::size_t, Hit> hits_;
  std::set<ReadingKey> left_out_;
  std::set<std::int64_t> stale_;
  std::optional<Error> breakage_;
};

}  // namespace

std::vector<Record> Store::search(const Engine& engine, std::string_view query,
                                  const SearchOptions& options, const TakeProblem& problem) const {
  std::set<std::pair<std::string, std::string>> told;
  const TakeProblem tell_once = [&](const std::string& source, const Error& error) {
    if (told.emplace(source, error.what()).second) problem(source, error);
  };
  const StoreFile::Connection database = file_->connect();
  Search first(engine, *file_, options, tell_once);
  catch_up(engine, *file_, *database, options, tell_once);
  std::vector<Record> hits = first.run(*database, query);
  if (!first.breakage() && first.stale().empty()) return hits;

  // The index is damaged, or a plugin has changed its text and kept its text_profile.
  SearchOptions mending = options;
  mending.reindex = first.breakage() || database->is_read_only();
  if (!mending.reindex) {
    Transaction transaction(*database, Transaction::Kind::write);
    for (const std::int64_t source : first.stale()) forget_source(*database, source);
    transaction.commit();
  }
  catch_up(engine, *file_, *database, mending, tell_once);
  Search second(engine, *file_, options, tell_once);
  hits = second.run(*database, query);
  if (second.breakage()) throw Error(*second.breakage());
  return hits;
}

}  // namespace verbatim
