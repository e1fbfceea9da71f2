// An image that is written within a content stream (ISO 32000-1, 8.9.7).
//
// Nothing need say how long its data is, and the data may hold the letters EI that end it. So its
// length is worked out from its size, or from the end that its filter marks.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "pdf/content/operands.hpp"
#include "pdf/file/file.hpp"

namespace verbatim::pdf {

class InlineImage {
 public:
  // The operands are those between BI and ID.
  explicit InlineImage(const Operands& operands);

  [[nodiscard]] bool is_mask() const { return entry("IM", "ImageMask").is("true"); }
  [[nodiscard]] double pixels() const {
    return entry("W", "Width").number * entry("H", "Height").number;
  }
  // Its name, or the first name of its array.
  [[nodiscard]] Token color_space() const { return entry("CS", "ColorSpace"); }
  // How many bytes at the start of `data` are known to be the image's.
  [[nodiscard]] std::size_t least_length(std::string_view data, std::size_t components,
                                         File& file) const;

 private:
  [[nodiscard]] Token entry(std::string_view brief, std::string_view full) const;

  // Of an array, only the first item.
  std::vector<std::pair<std::string_view, Token>> entries_;
};

}  // namespace verbatim::pdf
