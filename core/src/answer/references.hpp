// The lines of an answer that name its sources: "Source: a.pdf", and a list of references.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "answer/attribution.hpp"
#include "answer/lines.hpp"

namespace verbatim {

struct References {
  // A line or a list that names the sources of the text before it.
  struct Note {
    Slice slice;
    std::vector<Attribution> sources = {};
    bool is_list = false;
    // It explains markers, and so speaks for other text only if there are none.
    bool has_keys = false;
  };

  // `given` leads from a marker to a name or an id, and comes before the answer's own list. The
  // lines that it takes become of the kind `source`.
  References(std::string_view answer, std::span<AnswerLine> lines,
             const std::map<std::string, std::string>& given);

  // What "1", "[^1]" or "Source 1" stands for; null if nothing explains it.
  [[nodiscard]] const std::vector<Attribution>* find(std::string_view marker) const;

  std::vector<Note> notes;
  std::vector<Note> entries;  // Each line of those.

 private:
  // These return whether the line is one.
  bool read_note(std::string_view answer, const AnswerLine& line);
  bool read_entry(std::string_view answer, const AnswerLine& line, bool is_in_list);

  std::map<std::string, std::vector<Attribution>> by_key_;
};

}  // namespace verbatim
