// The passage of a hit as a model gets it: whole, or only the lines around the words that matched.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <verbatim/record.hpp>

namespace verbatim::mcp {

// It starts short. The hit counts code points, and must outlive it.
class ShownPassage {
 public:
  explicit ShownPassage(const Record& hit);

  void show_whole() { shown_ = {0, text_.size()}; }
  // In code points.
  [[nodiscard]] std::uint64_t length() const { return range().end - range().start; }
  [[nodiscard]] std::uint64_t whole_length() const { return whole_.end - whole_.start; }

  [[nodiscard]] Range range() const;
  // With an ellipsis where it is cut, and if it lies on several pages, with the mark of each.
  [[nodiscard]] std::string text() const;

 private:
  // Bytes of the passage.
  struct Stretch {
    std::size_t start;
    std::size_t end;
  };

  [[nodiscard]] Stretch stretch_at(Range range) const;
  [[nodiscard]] Stretch around(Stretch words) const;
  [[nodiscard]] std::string with_page_marks() const;

  const Record& passage_;
  std::string_view text_;
  Range whole_;
  Stretch shown_;
};

}  // namespace verbatim::mcp
