#include "line_file.hpp"

#include <unistd.h>

#include <algorithm>
#include <verbatim/error.hpp>

namespace verbatim::cli {
namespace {

Source read_whole(const std::string& path) try {
  const Limits none{.document_bytes = INT64_MAX};
  return path == "-" ? Source::from_descriptor(STDIN_FILENO, path, none)
                     : Source::from_file(path, none);
} catch (const Error& error) {
  throw Error(error.kind(), error.code(), path + ": " + error.what());
}

}  // namespace

LineFile::LineFile(const std::string& path) : source_(read_whole(path)) {}

std::string_view LineFile::text() const {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return source_.bytes().substr(source_.bytes().starts_with(mark) ? mark.size() : 0);
}

std::vector<LineFile::Line> LineFile::lines() const {
  std::vector<Line> lines;
  std::string_view rest = text();
  for (std::size_t number = 1; !rest.empty(); ++number) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.find_first_not_of(" \t\r") != std::string_view::npos) lines.push_back({number, line});
  }
  return lines;
}

std::string LineFile::place_of(std::size_t number) const {
  return source_.name() + ':' + std::to_string(number);
}

}  // namespace verbatim::cli
