#include "webpage/main/survey.hpp"

#include "webpage/main/first_seen.hpp"
#include "webpage/main/labels.hpp"
#include "webpage/main/text_features.hpp"

namespace verbatim::webpage::main_content {
namespace {

using namespace markup;

// In this order, so that one comparison sets the headings or the running text apart.
enum Kind : Level {
  control,
  other,
  cell,
  item,
  term,
  caption,
  code,
  paragraph,
  h6,
  h2 = h6 + 4,
  h1
};

Level kind_of(Tag tag, Word role, Level outer) {
  if (const int level = heading_level(tag)) return static_cast<Level>(h1 + 1 - level);
  if (outer >= h6) return outer;
  switch (role) {
    case word_of("<p"):
      return outer == caption ? caption : paragraph;
    case word_of("<pre"):
      return code;
    case word_of("<figcaption"):
    case word_of("<caption"):
      return caption;
    case word_of("<dt"):
    case word_of("<dd"):
    case word_of("<summary"):
      return term;
    case word_of("<li"):
      return item;
    case word_of("<tr"):
      return cell;
    case word_of("<button"):
    case word_of("<label"):
    case word_of("<select"):
      return control;
    case word_of("<div"):
      return other;
    default:
      return outer;
  }
}

// Sums over blocks.
struct Amounts {
  float blocks = 0;
  float length = 0;
  float linked = 0;
  float prose = 0;
  float wording = 0;  // Each block's, times its length.
  float images = 0;

  void operator+=(const Amounts& more) {
    blocks += more.blocks;
    length += more.length;
    linked += more.linked;
    prose += more.prose;
    wording += more.wording;
    images += more.images;
  }
  [[nodiscard]] Level mean_wording() const { return static_cast<Level>(wording / (length + 1)); }
};

// What is known of one element.
struct Facts {
  Amounts amounts;
  float container = 0;  // The prose in it, counting less the deeper it lies.
  Index shape = 0;      // The first element with the same tags and classes all the way up.
  Index box = 0;        // The nearest element with several blocks, this one included.
  Index outer_box = 0;  // The nearest with at least twice the blocks.
  int path_weight = 0;
  Level weight = 0;
  Level kind = other;
  Word role = 0;
  bool is_folded = false;
  bool is_furniture = false;  // In navigation, a footer or the like.
  PathFeatures path{};
  BoxFeatures as_box{};
};

// The elements of one shape.
struct Shape {
  Index elements = 0;
  float prose = 0;
  Amounts own;  // Of the blocks directly in them.
};

class Surveyor {
 public:
  Surveyor(std::string_view html, const Layout& layout, const Lexicon& lexicon)
      : blocks_(layout.blocks),
        elements_(layout.elements),
        facts_(elements_.size()),
        shapes_(elements_.size()) {
    survey_.features.resize(blocks_.size());
    describe_texts(html, layout, lexicon, survey_.features);
    read_labels(html, lexicon);
    add_up();
    find_headline();
    describe_elements();
    describe_blocks(layout.type);
    describe_places();
  }

  Survey result() && { return std::move(survey_); }

 private:
  [[nodiscard]] const Amounts& page() const { return facts_.front().amounts; }
  [[nodiscard]] Level prose_share(float prose) const { return percent(prose, page().prose); }

  void read_labels(std::string_view html, const Lexicon& lexicon) {
    FirstSeen first_seen(elements_.size());
    for (Index at = 1; at < elements_.size(); ++at) {
      const Labels labels(html, elements_[at]);
      const Facts& parent = facts_[elements_[at].parent];
      Facts& facts = facts_[at];
      int in_path = 0;
      int in_element = 0;
      for (const Word word : labels.words()) {
        const WordWeights& weights = lexicon[word];
        in_path += weights.in_path;
        in_element += weights.in_element;
      }
      facts.path_weight = std::clamp(parent.path_weight + in_path, -10'000, 10'000);
      facts.weight = clamped(in_element / 2);
      facts.shape = first_seen(combine(labels.shape(), parent.shape), at);
      facts.kind = kind_of(elements_[at].tag, labels.role(), parent.kind);
      facts.role = labels.role();
      facts.is_folded = labels.is_folded();
      facts.is_furniture = parent.is_furniture || facts.role == word_of("<nav") ||
                           facts.role == word_of("<footer") || facts.role == word_of("<aside") ||
                           facts.role == word_of("<dialog");
    }
  }

  void add_up() {
    float weighted_paths = 0;
    for (Index at = 0; at < blocks_.size(); ++at) {
      const Block& block = blocks_[at];
      Facts& facts = facts_[block.element];
      const Amounts amounts{
          .blocks = 1,
          .length = block.length,
          .linked = block.linked,
          .prose = prose_of(block),
          .wording = block.length * static_cast<float>(survey_.features[at].own.wording),
          .images = static_cast<float>(block.images)};
      facts.amounts += amounts;
      shapes_[facts.shape].own += amounts;
      // Labels tell a long comment or a notice from the article.
      const float trust = std::clamp(1 + static_cast<float>(facts.path_weight) / 96, 0.1F, 1.0F);
      facts.container += amounts.prose * trust;
      weighted_paths += amounts.prose * static_cast<float>(facts.path_weight);
    }
    for (auto at = static_cast<Index>(elements_.size() - 1); at > 0; --at) {
      const Facts& facts = facts_[at];
      const Index parent = elements_[at].parent;
      const bool is_step = elements_[at].block_count() > 1 &&
                           elements_[at].block_count() < elements_[parent].block_count();
      facts_[parent].amounts += facts.amounts;
      facts_[parent].container += facts.container * (is_step ? 0.5F : 1.0F);
      ++shapes_[facts.shape].elements;
      shapes_[facts.shape].prose += facts.amounts.prose;
    }
    for (Index at = 0; at < elements_.size(); ++at) {
      if (facts_[at].container > 0 && facts_[at].container >= facts_[core_].container) core_ = at;
    }
    usual_path_weight_ = static_cast<int>(weighted_paths / (page().prose + 1));
  }

  void find_headline() {
    int best = 0;
    for (Index at = 0; at < blocks_.size(); ++at) {
      const Facts& facts = facts_[blocks_[at].element];
      const Features& features = survey_.features[at];
      const int rank = facts.kind == h1 ? 70 : facts.kind == h2 ? 20 : facts.kind >= h6 ? 10 : 0;
      const int score = 100 + features.text.in_title + rank - features.own.linked / 4 -
                        (facts.is_furniture ? 50 : 0) - (at >= elements_[core_].end_block ? 40 : 0);
      if (score > best) std::tie(best, headline_) = std::pair(score, at);
    }
  }

  void describe_elements() {
    facts_.front().path = {.in_article = -1,
                           .least_weight = 127,
                           .least_local_weight = 127,
                           .greatest_weight = -127,
                           .prose_with_core = 100,
                           .prose_with_headline = 100};
    for (Index at = 0; at < elements_.size(); ++at) {
      const Element& element = elements_[at];
      Facts& facts = facts_[at];
      if (at != 0) describe_path(at);
      if (at != 0 && element.block_count() < 2) {
        facts.box = facts_[element.parent].box;
        continue;
      }
      facts.box = at;
      // Of two boxes that are near in size, the outer one's search has done most of this one's.
      facts.outer_box = element.parent;
      for (int steps = 0; steps < 8; ++steps) {
        if (elements_[facts.outer_box].block_count() >= 2 * element.block_count()) break;
        facts.outer_box =
            steps < 7 ? elements_[facts.outer_box].parent : facts_[facts.outer_box].outer_box;
      }
      const Amounts& amounts = facts.amounts;
      facts.as_box = {.blocks = magnitude(amounts.blocks),
                      .block_length = magnitude(amounts.length / amounts.blocks),
                      .linked = percent(amounts.linked, amounts.length),
                      .prose = percent(amounts.prose, amounts.length),
                      .prose_share = prose_share(amounts.prose),
                      .wording = amounts.mean_wording(),
                      .weight = facts.weight,
                      .opening_wording = survey_.features[element.first_block].own.wording,
                      .images = percent(amounts.images, amounts.blocks)};
    }
  }

  void describe_path(Index at) {
    const Element& element = elements_[at];
    Facts& facts = facts_[at];
    PathFeatures& path = facts.path = facts_[element.parent].path;
    const Level share = prose_share(facts.amounts.prose);
    note_role(facts, share);
    if (facts.is_folded) path.folded = 1;

    const bool holds_core = at <= core_ && element.holds(elements_[core_].first_block);
    const bool holds_headline = element.holds(headline_);
    const int step = element.block_count() < elements_[element.parent].block_count() ? 1 : 0;
    path.depth_from_core = holds_core ? Level{0} : clamped(path.depth_from_core + step);
    path.depth_from_headline = holds_headline ? Level{0} : clamped(path.depth_from_headline + step);
    if (holds_core) path.prose_with_core = share;
    if (holds_headline) path.prose_with_headline = share;
    path.container = std::max(path.container, percent(facts.container, facts_[core_].container));

    path.weight = clamped(facts.path_weight / 3);
    path.own_weight = facts.weight;
    path.greatest_weight = std::max(path.greatest_weight, facts.weight);
    if (facts.weight < path.least_weight) {
      path.least_weight = facts.weight;
      path.least_weight_prose = share;
    }
    if (!holds_core && !holds_headline) {
      path.least_local_weight = std::min(path.least_local_weight, facts.weight);
    }

    const Shape& shape = shapes_[facts.shape];
    const Index parents = shapes_[facts_[element.parent].shape].elements;
    if (element.block_count() > 1 && shape.elements >= 3 && shape.elements > 2 * parents) {
      path.repeats = magnitude(shape.elements);
      path.repeat_length = magnitude(facts.amounts.length);
      path.repeat_linked = percent(facts.amounts.linked, facts.amounts.length);
      path.repeat_prose = prose_share(shape.prose);
    }
  }

  void note_role(Facts& facts, Level share) {
    PathFeatures& path = facts.path;
    switch (facts.role) {
      case word_of("<main"):
        path.in_main = 1;
        main_share_ = std::max(main_share_, share);
        break;
      // clang-format off
      case word_of("<article"): path.in_article = share; break;
      case word_of("<nav"): path.in_navigation = 1; break;
      case word_of("<aside"): path.in_aside = 1; break;
      case word_of("<header"): path.in_header = 1; break;
      case word_of("<footer"): path.in_footer = 1; break;
      case word_of("<form"): path.in_form = static_cast<Level>(101 - share); break;
      case word_of("<figure"): path.in_figure = 1; break;
      case word_of("<blockquote"): path.in_quote = 1; break;
      case word_of("<table"): path.in_table = static_cast<Level>(101 - share); break;
      case word_of("<li"): path.in_list = clamped(path.in_list + 1); break;
      case word_of("<dialog"): path.folded = 1; break;
      default: break;
        // clang-format on
    }
  }

  void describe_blocks(PageType type) {
    const PageFeatures whole{.blocks = magnitude(page().blocks),
                             .prose = magnitude(page().prose),
                             .linked = percent(page().linked, page().length),
                             .core_share = prose_share(facts_[core_].amounts.prose),
                             .main_share = main_share_,
                             .type = static_cast<Level>(type)};
    survey_.boxes.resize(blocks_.size());
    survey_.kin.resize(blocks_.size());
    survey_.is_heading.resize(blocks_.size());
    for (Index at = 0; at < blocks_.size(); ++at) {
      const Facts& facts = facts_[blocks_[at].element];
      Features& features = survey_.features[at];
      features.own.kind = facts.kind;
      features.own.path_weight = clamped((facts.path_weight - usual_path_weight_) / 3);
      features.path = facts.path;
      features.page = whole;
      Index box = facts.box;
      for (std::size_t level = 0; level < features.boxes.size(); ++level) {
        survey_.boxes[at][level] = box;
        features.boxes[level] = facts_[box].as_box;
        box = facts_[box].outer_box;
      }
      const Amounts& kin = shapes_[facts.shape].own;
      features.kin = {.blocks = magnitude(kin.blocks),
                      .block_length = magnitude(kin.length / kin.blocks),
                      .linked = percent(kin.linked, kin.length),
                      .prose_share = prose_share(kin.prose),
                      .wording = kin.mean_wording()};
      survey_.kin[at] = facts.shape;
      survey_.is_heading[at] = facts.kind >= h6;
    }
  }

  void describe_places() {
    constexpr float least_prose = 60;
    const std::span<Features> features = survey_.features;
    const Element& core = elements_[core_];
    std::vector<float> prose_before(blocks_.size() + 1);
    for (Index at = 0; at < blocks_.size(); ++at) {
      prose_before[at + 1] = prose_before[at] + prose_of(blocks_[at]);
    }

    BriefFeatures heading{};
    Level worst_heading = 0;
    Index from_heading = UINT16_MAX;
    Index from_prose = UINT16_MAX;
    for (Index at = 0; at < blocks_.size(); ++at, ++from_heading, ++from_prose) {
      if (survey_.is_heading[at]) {
        heading = features[at].own;
        from_heading = 0;
        if (at > std::max(core.first_block, headline_)) {
          worst_heading = std::min(worst_heading, heading.wording);
        }
      }
      features[at].heading = heading;
      if (at > 0) features[at].before = features[at - 1].own;
      if (at + 1 < blocks_.size()) features[at].after = features[at + 1].own;

      const Index in_core = std::clamp(at, core.first_block, core.end_block - 1);
      const Element& box = elements_[survey_.boxes[at].front()];
      const auto here = static_cast<float>(at);
      features[at].place = {
          .blocks_before = percent(here, page().blocks),
          .prose_before = prose_share(prose_before[at]),
          .blocks_from_headline = signed_magnitude(here - static_cast<float>(headline_)),
          .prose_from_headline = signed_magnitude(prose_before[at] - prose_before[headline_]),
          .blocks_from_core = signed_magnitude(here - static_cast<float>(in_core)),
          .prose_from_core = prose_share(prose_before[at] - prose_before[in_core]),
          .blocks_from_heading = magnitude(from_heading),
          .blocks_from_prose = magnitude(from_prose),
          .place_in_box = percent(static_cast<float>(at - box.first_block),
                                  static_cast<float>(box.block_count() - 1)),
          .worst_heading_since_core = worst_heading};
      if (prose_of(blocks_[at]) >= least_prose) from_prose = 0;
    }
    Index to_prose = UINT16_MAX;
    for (std::size_t at = blocks_.size(); at-- > 0; ++to_prose) {
      features[at].place.blocks_to_prose = magnitude(to_prose);
      if (prose_of(blocks_[at]) >= least_prose) to_prose = 0;
    }
  }

  std::span<const Block> blocks_;
  std::span<const Element> elements_;
  std::vector<Facts> facts_;
  std::vector<Shape> shapes_;
  Survey survey_;
  Index core_ = 0;
  Index headline_ = 0;  // The best guess, even if it is a poor one.
  int usual_path_weight_ = 0;
  Level main_share_ = -1;
};

}  // namespace

Survey survey_page(std::string_view html, const Layout& layout, const Lexicon& lexicon) {
  return Surveyor(html, layout, lexicon).result();
}

}  // namespace verbatim::webpage::main_content
