// The numbers of lists and headings. A file has only the rules, so they are counted as Word does.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>

#include "office/docx/styles.hpp"

namespace verbatim::office::docx {

class Numbering {
 public:
  explicit Numbering(Element numbering);

  // Counts a paragraph, and gives it its item and label if it is in a list.
  void count(const ParagraphProperties& properties, const std::string& style, Paragraph& paragraph);

 private:
  static constexpr int level_count = 9;

  struct Level {
    static Level of(Element level);

    std::int64_t start = 0;
    std::string format = "decimal";
    std::string pattern = {};          // Such as "%1.%2)".
    std::string style = {};            // The paragraph style that has this level.
    int restarts_after = level_count;  // Any of that many levels from the top, if it is above.
    bool is_legal = false;             // All its numbers are decimal.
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
    [[nodiscard]] std::string label(const Level& shown) const;

    Definition* definition;
    std::unordered_map<int, Override> overrides = {};
  };

  void add_list(Element list, Definition& definition);

  std::unordered_map<std::int32_t, Definition> definitions_;
  std::unordered_map<std::int32_t, List> lists_;
};

}  // namespace verbatim::office::docx
