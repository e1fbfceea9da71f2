// The model learned from texts that lack their headlines, so a rule finds that.
#pragma once

#include <vector>

#include "webpage/main/survey.hpp"

namespace verbatim::webpage::main_content {

// Adds the page's headline, if it has one, to the blocks that are kept, as their first heading.
void keep_headline(const Layout& layout, const Survey& survey, std::vector<bool>& kept);

}  // namespace verbatim::webpage::main_content
