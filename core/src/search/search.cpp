// Store::search: ranks in the index, then reads the few best documents again to place each hit.
#include <map>
#include <set>
#include <tuple>
#include <verbatim/batch.hpp>
#include <verbatim/store.hpp>

#include "search/catch_up.hpp"
#include "search/hit.hpp"
#include "search/index.hpp"
#include "search/ranking.hpp"
#include "store/reopen.hpp"
#include "store/sources.hpp"

namespace verbatim {
namespace {

// Source, profile key and encoding.
using ReadingKey = std::tuple<std::int64_t, std::string, std::string>;

// The matches in one document, by rank.
struct Visit {
  Version version;
  std::map<std::size_t, Match> matches = {};
};

class Search {
 public:
  Search(const Engine& engine, StoreFile& file, const SearchQuery& query,
         const SearchOptions& options, const TakeProblem& problem)
      : engine_(engine), file_(file), query_(query), options_(options), problem_(problem) {}

  std::vector<Record> run(Database& database) {
    const Transaction snapshot(database, Transaction::Kind::read);
    if (query_.is_empty() || !has_index(database)) return {};
    std::optional<Ranking> ranking = rank(database);
    if (!ranking) return {};
    while (hits_.size() < options_.top) {
      const std::map<ReadingKey, Visit> visits = next_best(database, *ranking);
      if (visits.empty()) break;
      auto next = visits.begin();
      run_in_order(visits.size() == 1 ? 1 : options_.jobs, [&]() -> Task {
        if (next == visits.end()) return {};
        return [this, visit = next++](const WaitForTurn&) {
          return read(visit->first, visit->second);
        };
      });
    }
    std::vector<Record> hits;
    hits.reserve(hits_.size());
    for (auto& [rank, hit] : hits_) hits.push_back(std::move(hit));
    return hits;
  }

  // The sources whose text is not what the index took it for.
  [[nodiscard]] const std::set<std::int64_t>& stale() const { return stale_; }

  // Why the index could not be read, if it could not.
  [[nodiscard]] const std::optional<Error>& breakage() const { return breakage_; }

 private:
  std::optional<Ranking> rank(Database& database) {
    try {
      return Ranking(database, query_.expression());
    } catch (const StoreFault& fault) {
      if (fault.code() != "damaged" && fault.code() != "unexpected-tables") throw;
      breakage_ = fault;
      return std::nullopt;
    }
  }

  std::map<ReadingKey, Visit> next_best(Database& database, Ranking& ranking) {
    std::map<ReadingKey, Visit> visits;
    for (std::size_t count = hits_.size(); count < options_.top;) {
      file_.check_interruption();
      const std::optional<Ranking::Match> best = ranking.next();
      if (!best) break;
      std::optional<IndexedPassage> found = passage_at(database, best->passage);
      if (!found) continue;
      const ReadingKey key{found->source, found->profile, found->encoding};
      if (left_out_.contains(key)) continue;
      const std::optional<Version> version = version_to_show(database, *found);
      if (!version) {
        left_out_.insert(key);
        continue;
      }
      Match match{label_of(*version, source_of(database, *version)), best->score,
                  std::move(found->passage)};
      visits.try_emplace(key, Visit{*version})
          .first->second.matches.emplace(rank_++, std::move(match));
      ++count;
    }
    return visits;
  }

  std::optional<Version> version_to_show(Database& database, const IndexedPassage& found) const {
    std::optional<Version> shown = version_of(database, found, options_.all_versions);
    if (!shown || !empty_entry(engine_, *shown).stamp.empty()) return shown;
    problem_(file_.path(), not_searchable(shown->format));
    return std::nullopt;
  }

  Finish read(const ReadingKey& key, const Visit& visit) {
    try {
      const std::optional<Source> source = load(visit.version, Check::checksums);
      if (!source) return [] {};
      Document document = reopen(engine_, *source, visit.version, {.limits = no_limits});
      std::map<std::size_t, Record> hits;
      for (const auto& [rank, match] : visit.matches) {
        if (auto hit = hit_in(document, match, query_, options_.records))
          hits.emplace(rank, std::move(*hit));
      }
      const bool is_stale = hits.size() < visit.matches.size();
      if (is_stale) load(visit.version, Check::hash);  // Unless it is the bytes that are wrong.
      return [this, &visit, is_stale, hits = std::move(hits)]() mutable {
        hits_.merge(hits);
        if (is_stale) stale_.insert(visit.version.source);
      };
    } catch (const StoreFault&) {
      throw;
    } catch (const Error& error) {
      return [this, &key, &visit, error] {
        left_out_.insert(key);
        problem_(visit.matches.begin()->second.label, error);
      };
    }
  }

  // Nothing, if it has been removed meanwhile.
  std::optional<Source> load(const Version& version, Check check) {
    const StoreFile::Connection database = file_.connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    const std::optional<StoredSource> stored = source_at(*database, version.source);
    if (!stored) return std::nullopt;
    return load_source(file_, *database, *stored, check, no_limits.document_bytes);
  }

  const Engine& engine_;
  StoreFile& file_;
  const SearchQuery& query_;
  const SearchOptions& options_;
  const TakeProblem& problem_;
  std::size_t rank_ = 0;
  std::map<std::size_t, Record> hits_;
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
  const SearchQuery parsed(query);
  const StoreFile::Connection database = file_->connect();
  catch_up(engine, *file_, *database, options, tell_once);
  Search first(engine, *file_, parsed, options, tell_once);
  std::vector<Record> hits = first.run(*database);
  if (!first.breakage() && first.stale().empty()) return hits;

  // The index is damaged, or a plugin has changed its text and kept its profile.
  SearchOptions mending = options;
  mending.reindex = first.breakage() || database->is_read_only();
  if (!mending.reindex) {
    Transaction transaction(*database, Transaction::Kind::write);
    for (const std::int64_t source : first.stale()) forget_source(*database, source);
    transaction.commit();
  }
  catch_up(engine, *file_, *database, mending, tell_once);
  Search second(engine, *file_, parsed, options, tell_once);
  hits = second.run(*database);
  if (second.breakage()) throw Error(*second.breakage());
  return hits;
}

}  // namespace verbatim
