// Whether the content of a part is what was sent.
#pragma once

#include <string>
#include <string_view>

#include "mail/gmime.hpp"
#include "mail/message.hpp"

namespace verbatim::mail {

// A part as the message has it.
struct WrittenPart {
  GMimePart* part;
  std::string_view encoded;
  bool ends_message;     // Nothing follows it,
  bool is_in_multipart;  // though then a boundary should.
};

Damage damage_of(const WrittenPart& written, std::string_view content);

// Cuts a text back to its last whole word, so that the start of 40 does not pass for 4.
void drop_unfinished_word(std::string& text);

// Whether it ends in the middle of a header.
bool ends_in_headers(std::string_view message);

}  // namespace verbatim::mail
