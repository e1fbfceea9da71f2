#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "document/reading.hpp"

namespace verbatim {

struct Heading {
  Slice slice;  // Of a very long one, such as one that is never closed, only the start.
  std::int64_t level;
  std::optional<std::size_t> parent;  // The index of the heading that it stands under.
};

// The headings that have text, in order and without overlap. An adapter that does not answer
// "heading" gives an empty outline.
class Outline {
 public:
  explicit Outline(Reading& reading);

  [[nodiscard]] const std::vector<Heading>& headings() const { return headings_; }
  // The last heading that starts at or before a position, and the first after it; or null.
  [[nodiscard]] const Heading* at_or_before(std::size_t position) const;
  [[nodiscard]] const Heading* after(std::size_t position) const;
  // The texts of the headings in force at a position, the outermost first.
  [[nodiscard]] std::vector<std::string_view> path_at(std::size_t position) const;

 private:
  [[nodiscard]] std::size_t count_up_to(std::size_t position) const;
  void add(Slice slice, std::int64_t level);

  std::string_view text_;
  std::vector<Heading> headings_;
};

}  // namespace verbatim
