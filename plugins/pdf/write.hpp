#pragma once

#include <verbatim/plugin/content.hpp>

#include "pdf/document.hpp"

namespace verbatim::pdf {

void write_document(const Document& document, plugin::Content& content);

}  // namespace verbatim::pdf
