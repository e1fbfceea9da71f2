#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rendition/rendition.hpp"

namespace verbatim {

struct Heading {
  Slice slice;  // Of a very long one, such as one that is never closed, only the start.
  std::int64_t level;
  std::optional<std::size_t> parent;  // The index of the heading that it stands under.
  std::size_t reach;                  // The end of the box that it lies in, or of the text.
  std::optional<std::size_t> after;   // The heading that is in force again after that box.
};

// The headings that have text, in order and without overlap.
class Outline {
 public:
  static constexpr BlockTypes blocks{BlockType::heading, BlockType::note};

  // The rendition needs those blocks. With `only_main`, the headings of menus are left out.
  explicit Outline(const Rendition& rendition, bool only_main = false);

  [[nodiscard]] const std::vector<Heading>& headings() const { return headings_; }
  // The last heading that starts at or before a position, and the first after it; or null.
  [[nodiscard]] const Heading* at_or_before(std::size_t position) const;
  [[nodiscard]] const Heading* after(std::size_t position) const;
  // The texts of the headings in force at a position, the outermost first. A footnote does not
  // stand under the last heading of the body.
  [[nodiscard]] std::vector<std::string_view> path_at(std::size_t position) const;

 private:
  [[nodiscard]] std::size_t count_up_to(std::size_t position) const;
  [[nodiscard]] std::optional<std::size_t> in_force_at(std::size_t position) const;
  void add(Slice slice, std::int64_t level, Slice box);

  std::string_view text_;
  std::size_t body_end_;
  std::vector<Heading> headings_;
};

}  // namespace verbatim
