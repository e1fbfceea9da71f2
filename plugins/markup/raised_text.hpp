// Superscripts and subscripts on one line of text, so that 10⁶ does not become 106.
#pragma once

#include <cstddef>
#include <string_view>

namespace verbatim::markup {

enum class Script { superscript, subscript };

// What to write around a script. Both are static strings, and often empty.
struct ScriptMarks {
  std::string_view before;
  std::string_view after;
};

// A script of more bytes than this is small print, whatever the rest of it says. So a caller need
// gather only one byte more.
constexpr std::size_t longest_script = 64;

// `text` is the whole script. `preceding` ends with the character before it, and is empty at the
// start of a line. `following` is the start of what comes after it: three characters are enough,
// and a caller that cannot tell leaves it out. All are UTF-8.
ScriptMarks script_marks(Script script, std::string_view text, std::string_view preceding,
                         std::string_view following = " ");

}  // namespace verbatim::markup
