#include "webpage/main/model.hpp"

#include "webpage/main/opinion.hpp"

namespace verbatim::webpage::main_content {
namespace {

#include "webpage/main/model.inc"

}  // namespace

const Model& trained_model() {
  static const Model model{Lexicon(word_weights), first_forest, second_forest};
  return model;
}

Judgement judge(const Model& model, std::string_view html, const Layout& layout) {
  Survey survey = survey_page(html, layout, model.lexicon);
  std::vector<int> logits(layout.blocks.size());
  add_votes(model.first, survey.features, logits);
  describe_opinion(layout, chances_of(logits), survey);
  add_votes(model.second, survey.features, logits);
  return {std::move(survey), chances_of(logits)};
}

}  // namespace verbatim::webpage::main_content
