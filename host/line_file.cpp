#include "line_file.hpp"

#include <unistd.h>

#include <algorithm>
#include <verbatim/encoding.hpp>
#include <verbatim/error.hpp>
#include <verbatim/source.hpp>

#include "terminal.hpp"

namespace verbatim::cli {
namespace {

Source read_whole(const std::string& path) try {
  const Limits none{.document_bytes = INT64_MAX};
  return path == "-" ? Source::from_descriptor(STDIN_FILENO, path, none)
                     : Source::from_file(path, none);
} catch (const Error& error) {
  throw Error(error.kind(), error.code(), path + ": " + error.what());
}

std::string text_of(const Source& source, std::string_view encoding) try {
  DecodedText decoded = decode_text(source.bytes(), encoding);
  warn(source.name(), decoded.warnings);
  return std::move(decoded.text);
} catch (const Error& error) {
  throw Error(error.kind(), error.code(), source.name() + ": " + error.what());
}

}  // namespace

std::string read_text(const std::string& path, std::string_view encoding) {
  return text_of(read_whole(path), encoding);
}

LineFile::LineFile(const std::string& path) : path_(path) {
  const Source source = read_whole(path);
  try {
    text_ = text_of(source, {});
  } catch (const Error&) {
    text_ = source.bytes();  // Then only the lines that are not UTF-8 fail.
  }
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
  return path_ + ':' + std::to_string(number);
}

}  // namespace verbatim::cli
