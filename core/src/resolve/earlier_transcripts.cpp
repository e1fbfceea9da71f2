#include "resolve/earlier_transcripts.hpp"

#include <algorithm>
#include <set>

#include "store/transcripts.hpp"

namespace verbatim {
namespace {

// Positions among the transcripts of a source, one for each cited page.
using Choice = std::vector<std::size_t>;

std::vector<Choice> choices_among(const std::vector<Transcript>& all,
                                  const std::vector<std::uint64_t>& pages) {
  constexpr std::size_t most = 64;
  std::vector<Choice> choices(1);
  for (const std::uint64_t page : pages) {
    std::vector<Choice> longer;
    for (const Choice& choice : choices) {
      for (std::size_t at = all.size(); at-- > 0 && longer.size() < most;) {
        if (page_of_transcript(all[at].part) == page) longer.emplace_back(choice).push_back(at);
      }
    }
    choices = std::move(longer);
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
