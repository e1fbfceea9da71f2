// How likely each block of a page is to be main content.
#pragma once

#include <string_view>
#include <vector>

#include "webpage/main/forest.hpp"
#include "webpage/main/survey.hpp"

namespace verbatim::webpage::main_content {

struct Model {
  Lexicon lexicon;
  Forest first;   // Judges each block by the page.
  Forest second;  // Corrects that, knowing how the blocks around it were judged.
};

// The one that scripts/train-main-content wrote.
const Model& trained_model();

struct Judgement {
  Survey survey;
  std::vector<float> chances;  // For each block.
};

// The layout has at least one block.
Judgement judge(const Model& model, std::string_view html, const Layout& layout);

}  // namespace verbatim::webpage::main_content
