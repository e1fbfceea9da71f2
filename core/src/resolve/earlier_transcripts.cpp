#include "resolve/earlier_transcripts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "store/transcripts.hpp"

namespace verbatim {
namespace {

// Positions among the transcripts of a source, one for each cited page.
using Choice = std::vector<std::size_t>;

// For each page, the transcript that `distance` puts nearest.
template <class Distance>
Choice nearest(const std::vector<Transcript>& all, const std::vector<std::uint64_t>& pages,
               Distance distance) {
  std::map<std::uint64_t, std::size_t> best;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const std::uint64_t page = page_of_transcript(all[at].part);
    if (!std::ranges::binary_search(pages, page)) continue;
    std::size_t& known = best.try_emplace(page, at).first->second;
    if (distance(all[at]) < distance(all[known])) known = at;
  }
  Choice choice;
  for (const auto& [page, at] : best) choice.push_back(at);
  return choice;
}

// Those that were made along with one, and then those that were the newest when one was made.
std::vector<Choice> choices_among(const std::vector<Transcript>& all,
                                  const std::vector<std::uint64_t>& pages) {
  constexpr std::size_t most = 64;
  std::vector<Choice> choices;
  for (const bool by_maker : {true, false}) {
    for (const Transcript& one : all) {
      if (choices.size() == most) return choices;
      if (!std::ranges::binary_search(pages, page_of_transcript(one.part))) continue;
      Choice choice = nearest(all, pages, [&](const Transcript& other) {
        return std::pair(
            by_maker ? other.made_by != one.made_by : other.made_at > one.made_at,
            std::abs(static_cast<double>(other.made_at) - static_cast<double>(one.made_at)));
      });
      if (std::ranges::count(choices, choice) == 0) choices.push_back(std::move(choice));
    }
  }
  return choices;
}

}  // namespace

std::vector<std::uint64_t> transcribed_pages(const std::vector<PartSpan>& parts) {
  std::set<std::uint64_t> pages;
  for (const PartSpan& part : parts) pages.insert(page_of_transcript(part.name));
  pages.erase(0);
  return {pages.begin(), pages.end()};
}

std::vector<Source> as_transcribed_before(const Store& store, const Source& source,
                                          const SavedCitation& citation) {
  const StoreFile::Connection database = file_of(store).connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  const StoredSource stored = source_with_id(*database, source.id());
  const auto all = std::make_shared<std::vector<Transcript>>(transcripts_of(*database, stored.row));
  if (all->empty()) return {};
  const std::vector<std::uint64_t> pages = transcribed_pages(citation.parts);
  if (pages.empty()) return {with_transcripts(source, [] { return Transcripts(); })};

  const std::vector<Choice> choices = choices_among(*all, pages);
  if (choices.size() < 2) return {};
  std::vector<Source> sources;
  sources.reserve(choices.size());
  for (const Choice& choice : choices) {
    sources.push_back(with_transcripts(source, [all, stored, pages, choice] {
      std::vector<Transcript> chosen = *all;
      std::erase_if(chosen, [&](const Transcript& one) {
        return std::ranges::binary_search(pages, page_of_transcript(one.part));
      });
      for (const std::size_t at : choice) chosen.push_back((*all)[at]);
      return current_of(chosen, stored);
    }));
  }
  return sources;
}

}  // namespace verbatim
