#include "webpage/main/headline.hpp"

#include <array>
#include <cmath>
#include <optional>
#include <tuple>

#include "webpage/main/text_features.hpp"

namespace verbatim::webpage::main_content {
namespace {

// A block scores up to 1 for being like the page's title, and these are added. A site's name is in
// the title too, and often an `h1`: its link, its brevity and its distance tell it apart. A heading
// within the article may repeat the title: the prose before it tells that apart.
namespace weight {
constexpr std::array<float, 7> of_level{-0.35F, 0.55F, 0.2F, 0.1F, 0.05F, 0.05F, 0.05F};
constexpr float linked = -0.2F;
constexpr float brief = -0.25F;
constexpr float in_furniture = -0.3F;
constexpr float folded = -0.2F;
constexpr float doubled_distance = -0.04F;  // In blocks, to the start of the article.
constexpr float after_prose = -0.7F;
constexpr float least_for_headline = 0.1F;
}  // namespace weight

constexpr float longest_headline = 250;
constexpr float least_paragraph = 60;  // Of prose, as is the next.
constexpr float longest_lead = 600;    // That may stand above a headline.

std::vector<Word> distinct(std::span<const Word> words) {
  std::vector<Word> sorted(words.begin(), words.end());
  std::ranges::sort(sorted);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  return sorted;
}

// Dice's coefficient.
float likeness(const std::vector<Word>& words, const std::vector<Word>& title) {
  const auto shared = std::ranges::count_if(
      words, [&](Word word) { return std::ranges::binary_search(title, word); });
  return shared == 0
             ? 0
             : static_cast<float>(2 * shared) / static_cast<float>(words.size() + title.size());
}

// For each element, the heading that it is or is in, or else 0.
std::vector<Index> headings_of(std::span<const Element> elements) {
  std::vector<Index> headings(elements.size());
  for (Index at = 1; at < elements.size(); ++at) {
    headings[at] =
        markup::heading_level(elements[at].tag) != 0 ? at : headings[elements[at].parent];
  }
  return headings;
}

// The first paragraph that is kept, or else the first block.
Index start_of_article(const Layout& layout, const Survey& survey, const std::vector<bool>& kept) {
  for (Index at = 0; at < kept.size(); ++at) {
    if (kept[at] && !survey.is_heading[at] && prose_of(layout.blocks[at]) >= least_paragraph)
      return at;
  }
  return static_cast<Index>(std::ranges::find(kept, true) - kept.begin());
}

float score_of_form(const Block& block, const PathFeatures& path, int level) {
  float score = weight::of_level[level] + weight::linked * block.linked / block.length;
  if (block.word_count <= 2 && block.length < 20) score += weight::brief;
  if (path.in_navigation + path.in_footer + path.in_aside > 0) score += weight::in_furniture;
  if (path.folded > 0) score += weight::folded;
  return score;
}

}  // namespace

void keep_headline(const Layout& layout, const Survey& survey, std::vector<bool>& kept) {
  const std::vector<Word> title = distinct(layout.title);
  const std::vector<Index> headings = headings_of(layout.elements);
  const Index start = start_of_article(layout, survey, kept);

  std::optional<Index> headline;
  float best = weight::least_for_headline;
  float prose_before = 0;
  for (Index at = 0; at < kept.size() && prose_before < 4 * longest_lead; ++at) {
    const Block& block = layout.blocks[at];
    const int level = markup::heading_level(layout.elements[headings[block.element]].tag);
    const float distance = std::abs(static_cast<float>(start) - static_cast<float>(at));
    const float score = score_of_form(block, survey.features[at].path, level) +
                        weight::doubled_distance * std::log2(1 + distance) +
                        weight::after_prose * std::min(prose_before / longest_lead, 1.0F);
    if (kept[at] && level == 0) prose_before += prose_of(block);
    if (block.length > longest_headline || score + 1 <= best) continue;
    const float whole = score + likeness(distinct(layout.words_of(block)), title);
    if (whole > best) std::tie(best, headline) = std::pair(whole, at);
  }
  if (!headline) return;

  kept[*headline] = true;
  const Index heading = headings[layout.blocks[*headline].element];
  if (heading == 0) return;
  const Element& element = layout.elements[heading];
  for (Index at = 0; at < element.first_block; ++at) kept[at] = kept[at] && !survey.is_heading[at];
  // One that has no end tag may hold the whole page.
  constexpr Index most_lines = 3;
  if (element.block_count() > most_lines) return;
  std::fill(kept.begin() + element.first_block, kept.begin() + element.end_block, true);
}

}  // namespace verbatim::webpage::main_content
