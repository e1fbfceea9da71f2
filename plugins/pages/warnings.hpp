#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include <verbatim/plugin/output.hpp>

namespace verbatim::pages {

// A file is read once, but every answer repeats its warnings.
class Warnings {
 public:
  // `code` is a literal. A message that has been given before is left out.
  void add(std::string_view code, const std::string& message, plugin::Span span) {
    if (messages_.insert(message).second) warnings_.push_back({code, message, span});
  }

  void repeat(plugin::Output& output) const {
    for (const auto& [code, message, span] : warnings_) output.warn(code, message, span);
  }

 private:
  struct Warning {
    std::string_view code;
    std::string message;
    plugin::Span span;
  };

  std::vector<Warning> warnings_;
  std::set<std::string> messages_;
};

}  // namespace verbatim::pages
