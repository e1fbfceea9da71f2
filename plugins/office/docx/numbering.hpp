// The numbers of lists and headings. A file has only the rules, so they are counted as Word does.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>

#include "office/docx/styles.hpp"

namespace verbatim::office::docx {

// What a w:numFmt says, as `numeral` takes it.
std::optional<std::string> format_in(Element format);

class Numbering {
 public:
  Numbering(Element numbering, Styles& styles, const Colours& colours);

  // What a paragraph asks for.
  struct Request {
    std::int32_t list;
    std::optional<std::int32_t> level;
    std::string_view style;  // A level that names it supersedes `level`. May be empty.
    bool is_english;         // Numbers are spelled out only in English.
  };

  // Counts a paragraph, and gives it its item and label if it is in a list. Returns what its
  // level says of the label's look.
  RunProperties count(const Request& request, Paragraph& paragraph);

 private:
  static constexpr int level_count = 9;

  struct Level {
    static Level of(Element level, const Colours& colours);

    std::int64_t start = 0;
    std::string format = "decimal";
    std::string pattern = {};          // Such as "%1.%2)".
    std::string style = {};            // The paragraph style that has this level.
    int restarts_after = level_count;  // Any of that many levels from the top, if it is above.
    bool is_legal = false;             // All its numbers are decimal.
    RunProperties run = {};
  };

  // Lists that share a definition also share its counters.
  struct Definition {
    std::array<std::optional<Level>, level_count> levels = {};
    std::array<std::optional<std::int64_t>, level_count> counters = {};
    std::optional<std::string> same_as_style = {};
  };

  struct Override {
    std::optional<Level> level;
    std::optional<std::int64_t> start;
    bool has_started = false;
  };

  struct List {
    [[nodiscard]] const Level* level(int depth) const;
    [[nodiscard]] std::int64_t start(int depth) const;
    void advance(int depth);
    [[nodiscard]] std::string label(const Level& shown, bool is_english) const;

    Definition* definition;
    std::unordered_map<int, Override> overrides = {};
  };

  Definition& followed(Definition& definition, Styles& styles);
  void add_list(Element list, Definition& definition, const Colours& colours);

  std::unordered_map<std::int32_t, Definition> definitions_;
  std::unordered_map<std::int32_t, Definition*> definitions_by_list_;
  std::unordered_map<std::string, Definition*> definitions_by_style_;
  std::unordered_map<std::int32_t, List> lists_;
};

}  // namespace verbatim::office::docx
