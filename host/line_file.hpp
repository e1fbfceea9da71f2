#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace verbatim::cli {

// A file that is no source, such as an answer to audit, in UTF-8. "-" is standard input, and
// `encoding` is that of --encoding. Throws an Error that names the file.
std::string read_text(const std::string& path, std::string_view encoding);

// A file that holds one entry a line, such as quotes or citations.
class LineFile {
 public:
  struct Line {
    std::size_t number;  // From 1.
    std::string_view text;
  };

  // "-" is standard input. Throws an io Error that names the file.
  explicit LineFile(const std::string& path);

  // Decoded by its byte order mark, and without that.
  [[nodiscard]] std::string_view text() const { return text_; }
  // The lines that are not blank, without their ends.
  [[nodiscard]] std::vector<Line> lines() const;
  // "FILE:NUMBER"
  [[nodiscard]] std::string place_of(std::size_t number) const;

 private:
  std::string path_;
  std::string text_;
};

}  // namespace verbatim::cli
