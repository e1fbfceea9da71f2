// The names of a document's places. A table has one for each cell, and those of a column differ
// only in a number: "Fees!B7", "row 7, Fee". So a name is kept as its number and a shared pattern.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

namespace verbatim {

struct PlaceName {
  std::size_t start;     // Of its pattern.
  std::uint32_t size;    // The same, without the gap for the number.
  std::uint32_t number;  // 0 if it has none.

  [[nodiscard]] bool empty() const { return size == 0 && number == 0; }

  friend bool operator==(const PlaceName&, const PlaceName&) = default;
};

class PlaceNames {
 public:
  // `name` is UTF-8, and shorter than 4 GiB.
  PlaceName keep(std::string_view name);
  [[nodiscard]] std::string spell(PlaceName name) const;

  // The memory that the patterns fill.
  [[nodiscard]] std::size_t bytes() const { return patterns_.size(); }

  bool operator==(const PlaceNames& other) const { return patterns_ == other.patterns_; }

 private:
  // What stands on each side of the number.
  struct Pattern {
    std::string_view before;
    std::string_view after;
  };

  [[nodiscard]] bool has_at(std::size_t start, Pattern pattern) const;
  std::size_t start_of(Pattern pattern);

  std::string patterns_;
  std::size_t next_ = 0;                                 // Where the last that was used ends.
  std::unordered_map<std::size_t, std::size_t> starts_;  // Of the latest, by their hashes.
};

}  // namespace verbatim
