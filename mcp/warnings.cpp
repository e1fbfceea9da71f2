#include "mcp/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mcp/tool.hpp"

namespace verbatim::mcp {

std::string message_of(const Record& record, const Library& library) {
  constexpr std::size_t longest_message = 200;
  return shortened(spell_remedies(record["message"].string(), library.spelling), longest_message);
}

void add_warnings(Record& result, const List& warnings, const Library& library, Detail detail) {
  constexpr std::size_t longest_code = 40;
  constexpr std::size_t most_messages = 5;
  List lines;
  for (auto first = warnings.begin(); first != warnings.end(); ++first) {
    const auto has_code = [&](const Value& other) { return other["code"] == (*first)["code"]; };
    if (std::any_of(warnings.begin(), first, has_code)) continue;
    std::string line = shortened((*first)["code"].string(), longest_code);
    const bool is_explained = detail == Detail::messages && lines.size() < most_messages;
    if (is_explained && library.is_scoped && line == "attachment") {
      // An attachment is a stored file of its own, which may lie outside the scope.
      line += ": attachments are not part of this text; `list` has those that may be read";
    } else if (is_explained) {
      line += ": " + message_of(first->record(), library);
      const auto more = std::count_if(first + 1, warnings.end(), has_code);
      if (more > 0) line += fmt::format(" (and {} more)", more);
    }
    lines.emplace_back(std::move(line));
  }
  if (!lines.empty()) result.add("warnings", std::move(lines));
}

}  // namespace verbatim::mcp
