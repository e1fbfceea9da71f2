#pragma once

#include <string>
#include <string_view>
#include <vector>
#include <verbatim/source.hpp>

namespace verbatim::cli {

// A file that holds one entry a line, such as quotes or citations.
class LineFile {
 public:
  struct Line {
    std::size_t number;  // From 1.
    std::string_view text;
  };

  // "-" is standard input. Throws an io Error that names the file.
  explicit LineFile(const std::string& path);

  // Without a byte order mark.
  [[nodiscard]] std::string_view text() const;
  // The lines that are not blank, without their ends.
  [[nodiscard]] std::vector<Line> lines() const;
  // "FILE:NUMBER"
  [[nodiscard]] std::string place_of(std::size_t number) const;

 private:
  Source source_;
};

}  // namespace verbatim::cli
