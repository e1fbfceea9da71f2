#pragma once

#include <verbatim/plugin/items.hpp>

#include "pdf/file/file.hpp"

namespace verbatim::pdf {

// Answers the selector `metadata`, without reading any page's content.
void push_metadata(File& file, plugin::Items& items);

}  // namespace verbatim::pdf
