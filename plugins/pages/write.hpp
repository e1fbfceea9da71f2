#pragma once

#include <verbatim/plugin/content.hpp>

#include "pages/document.hpp"

namespace verbatim::pages {

// Throws its decline, if it has one.
void write_document(const Document& document, plugin::Content& content);

}  // namespace verbatim::pages
