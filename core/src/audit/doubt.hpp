// A scan may well say what the answer does, where OCR was not sure of a word.
#pragma once

#include "audit/verdict.hpp"

namespace verbatim {

// Makes a ruling `unreadable` if it fails only on such words.
void allow_for_doubt(Ruling& ruling);

}  // namespace verbatim
