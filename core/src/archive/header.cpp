#include "archive/header.hpp"

#include <algorithm>

namespace verbatim {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\r";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(blank)));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

}  // namespace

std::optional<Header> Header::parse(std::string_view bytes, OddLines odd_lines) {
  bytes = bytes.substr(0, most_bytes);
  Header header;
  for (std::size_t end = bytes.find('\n'); end != bytes.npos;) {
    const std::size_t start = end + 1;
    end = bytes.find('\n', start);
    if (end == bytes.npos) break;
    const std::string_view line = bytes.substr(start, end - start);
    if (line.empty() || line == "\r") {
      header.size_ = end + 1;
      return header;
    }
    const bool continues = (line.front() == ' ' || line.front() == '\t') && !header.fields_.empty();
    if (continues) {
      std::string& value = header.fields_.back().second;
      value.append(value.empty() ? "" : " ").append(trimmed(line));
    } else if (const std::size_t colon = line.find(':'); colon != line.npos) {
      header.fields_.emplace_back(ascii_lower_case(trimmed(line.substr(0, colon))),
                                  trimmed(line.substr(colon + 1)));
    } else if (odd_lines == OddLines::refuse) {
      break;
    }
  }
  return std::nullopt;
}

std::string Header::value(std::string_view name) const {
  const auto field = std::find_if(fields_.rbegin(), fields_.rend(),
                                  [&](const auto& candidate) { return candidate.first == name; });
  return field == fields_.rend() ? "" : field->second;
}

std::vector<std::string> Header::words(std::string_view name) const {
  std::vector<std::string> words;
  for (const auto& [field_name, value] : fields_) {
    for (std::string_view rest = value; field_name == name && !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find(','));
      rest.remove_prefix(std::min(rest.size(), word.size() + 1));
      if (!trimmed(word).empty()) words.push_back(ascii_lower_case(trimmed(word)));
    }
  }
  return words;
}

std::string ascii_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace verbatim
