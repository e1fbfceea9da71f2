// The numbers of lists and headings, as LibreOffice shows them.
#pragma once

#include <deque>
#include <unordered_map>

#include "office/flow/flow.hpp"

namespace verbatim::office::odf {

class Counter {
 public:
  static constexpr int levels = 10;

  // Counts a paragraph of `level`, from 0, and gives it its label and its place in a list. `start`
  // is the number that it asks for. Returns the level's element in `list_style`.
  Element count(Element list_style, int level, std::optional<std::int32_t> start,
                Paragraph& paragraph);
  void restart(int level) { numbers_[level].reset(); }
  // By which it has last counted.
  [[nodiscard]] Element style() const { return style_; }

 private:
  using Formats = std::array<Element, levels>;

  void take_style(Element list_style);
  [[nodiscard]] std::string label(int level) const;
  [[nodiscard]] std::string numeral_at(int level, bool is_legal = false) const;

  std::array<std::optional<std::int64_t>, levels> numbers_;
  std::optional<std::int64_t> latest_;  // Of any level.
  Element style_;
  Formats formats_;
};

class Lists {
 public:
  // For a text:list that is in no other: a new one, or that of the list which it continues.
  Counter& counter_for(Element list);
  // For a text:numbered-paragraph.
  Counter& counter_for_paragraph(Element paragraph);
  Counter& outline() { return outline_; }

 private:
  std::deque<Counter> counters_;
  std::unordered_map<std::string, Counter*> by_id_;
  std::unordered_map<std::string, Counter*> latest_by_style_;
  Counter outline_;
};

}  // namespace verbatim::office::odf
