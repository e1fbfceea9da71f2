#pragma once

#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/export.hpp>

namespace verbatim {

struct DecodedText {
  std::string text;               // UTF-8, without a byte order mark.
  std::vector<Warning> warnings;  // Their spans count the bytes that were given.
};

// Reads bytes that are no source, such as an answer to audit, as a source of plain text is read.
// `encoding` is as in ReadOptions. Throws a usage Error, with the cause, if they are not text.
VERBATIM_API DecodedText decode_text(std::string_view bytes, std::string_view encoding = {});

}  // namespace verbatim
