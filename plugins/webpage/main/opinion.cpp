#include "webpage/main/opinion.hpp"

namespace verbatim::webpage::main_content {
namespace {

// Some blocks' length, and how much of it is expected to be main.
struct Tally {
  float length = 0;
  float main = 0;

  void operator+=(Tally more) {
    length += more.length;
    main += more.main;
  }
  // What is won by keeping them all.
  [[nodiscard]] float gain() const { return 2 * main - length; }
  [[nodiscard]] Level mean() const { return percent(main, length); }
  [[nodiscard]] BoxOpinion within(Tally page) const { return {mean(), percent(main, page.main)}; }
};

struct Stretch {
  Index first = 0;
  Index last = 0;

  [[nodiscard]] Level distance_to(Index block) const {
    return signed_magnitude(static_cast<float>(block) -
                            static_cast<float>(std::clamp(block, first, last)));
  }
};

Stretch best_stretch(std::span<const Tally> blocks) {
  Stretch best;
  float best_gain = blocks.front().gain();
  Index first = 0;
  float gain = 0;
  for (Index at = 0; at < blocks.size(); ++at) {
    if (gain <= 0) std::tie(first, gain) = std::pair(at, 0.0F);
    gain += blocks[at].gain();
    if (gain > best_gain) std::tie(best, best_gain) = std::pair(Stretch{first, at}, gain);
  }
  return best;
}

// The mean chance of the blocks passed so far, in which each counts less than the next.
class Trend {
 public:
  [[nodiscard]] std::array<Level, 2> levels() const { return {near_.mean(), far_.mean()}; }

  void pass(Tally block) {
    // The extra length is the page's edge, which is not main, and keeps the sums from vanishing.
    near_ = {near_.length * 0.7F + block.length + 1, near_.main * 0.7F + block.main + 0.001F};
    far_ = {far_.length * 0.93F + block.length + 1, far_.main * 0.93F + block.main + 0.001F};
  }

 private:
  Tally near_;
  Tally far_;
};

void describe_neighbours(std::span<const Tally> blocks, std::span<Features> features) {
  Trend trend;
  std::array<Level, 2> passed{-1, -1};
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    OpinionFeatures& opinion = features[at].opinion;
    opinion.own = blocks[at].mean();
    opinion.before = std::exchange(passed, {opinion.own, passed[0]});
    opinion.trend_before = trend.levels();
    trend.pass(blocks[at]);
  }
  trend = {};
  passed = {-1, -1};
  for (std::size_t at = blocks.size(); at-- > 0;) {
    OpinionFeatures& opinion = features[at].opinion;
    opinion.after = std::exchange(passed, {opinion.own, passed[0]});
    opinion.trend_after = trend.levels();
    trend.pass(blocks[at]);
  }
}

void describe_sections(std::span<const Tally> blocks, Tally page, Survey& survey) {
  for (std::size_t first = 0, end = 0; first < blocks.size(); first = end) {
    Tally section = blocks[end++];
    while (end < blocks.size() && !survey.is_heading[end]) section += blocks[end++];
    const BoxOpinion opinion = section.within(page);
    for (std::size_t at = first; at < end; ++at) {
      survey.features[at].opinion.section = opinion;
      survey.features[at].opinion.heading = survey.features[first].opinion.own;
    }
  }
}

struct ElementOpinion {
  Tally all;
  Tally kin;  // Of the blocks whose kin is named for this element.
  BoxOpinion as_box{};
  BoxOpinion branch{};
  Level depth_from_body = 0;
};

// Returns the body.
Index describe_elements(std::span<const Element> elements, std::span<ElementOpinion> opinions) {
  Index body = 0;
  for (std::size_t at = elements.size() - 1; at > 0; --at) {
    opinions[elements[at].parent].all += opinions[at].all;
  }
  for (Index at = 0; at < elements.size(); ++at) {
    if (opinions[at].all.gain() >= opinions[body].all.gain()) body = at;
  }
  for (Index at = 0; at < elements.size(); ++at) {
    const Element& element = elements[at];
    const ElementOpinion& parent = opinions[element.parent];
    ElementOpinion& opinion = opinions[at];
    opinion.as_box = opinion.all.within(opinions.front().all);
    opinion.branch = at == 0 || parent.as_box.share >= 50 ? opinion.as_box : parent.branch;
    const bool holds_body = at <= body && element.holds(elements[body].first_block);
    const int step = element.block_count() < elements[element.parent].block_count() ? 1 : 0;
    opinion.depth_from_body = holds_body ? Level{0} : clamped(parent.depth_from_body + step);
  }
  return body;
}

}  // namespace

void describe_opinion(const Layout& layout, std::span<const float> chances, Survey& survey) {
  std::vector<Tally> blocks(layout.blocks.size());
  std::vector<ElementOpinion> elements(layout.elements.size());
  float certain = 0;
  for (Index at = 0; at < blocks.size(); ++at) {
    const Block& block = layout.blocks[at];
    blocks[at] = {block.length, block.length * chances[at]};
    elements[block.element].all += blocks[at];
    elements[survey.kin[at]].kin += blocks[at];
    certain += blocks[at].main * chances[at];
  }
  const Index body = describe_elements(layout.elements, elements);
  const Tally page = elements.front().all;
  describe_neighbours(blocks, survey.features);
  describe_sections(blocks, page, survey);

  const Stretch in_body{layout.elements[body].first_block, layout.elements[body].end_block - 1};
  const Stretch stretch = best_stretch(blocks);
  const Level amount = magnitude(page.main);
  const Level certainty = percent(certain, page.main);
  float main_before = 0;
  for (Index at = 0; at < blocks.size(); ++at) {
    const ElementOpinion& element = elements[layout.blocks[at].element];
    OpinionFeatures& opinion = survey.features[at].opinion;
    for (std::size_t level = 0; level < opinion.boxes.size(); ++level) {
      opinion.boxes[level] = elements[survey.boxes[at][level]].as_box;
    }
    opinion.branch = element.branch;
    opinion.kin = elements[survey.kin[at]].kin.within(page);
    opinion.share_before = percent(main_before, page.main);
    opinion.blocks_from_body = in_body.distance_to(at);
    opinion.blocks_from_stretch = stretch.distance_to(at);
    opinion.depth_from_body = element.depth_from_body;
    opinion.body_mean = elements[body].as_box.mean;
    opinion.body_share = elements[body].as_box.share;
    opinion.page_amount = amount;
    opinion.page_mean = elements.front().as_box.mean;
    opinion.page_certainty = certainty;
    main_before += blocks[at].main;
  }
}

}  // namespace verbatim::webpage::main_content
