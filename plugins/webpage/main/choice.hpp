// From each block's chance of being main to the blocks that are kept.
#pragma once

#include <vector>

#include "webpage/main/model.hpp"

namespace verbatim::webpage::main_content {

// For each block, whether it is main. At least one is.
std::vector<bool> choose_blocks(const Layout& layout, const Judgement& judgement);

}  // namespace verbatim::webpage::main_content
