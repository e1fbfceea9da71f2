#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

namespace verbatim::markup {

// Numbers the distinct names of a document, so that they compare as integers.
class Names {
 public:
  std::uint32_t number_of(std::string_view name) {
    if (const auto found = numbers_.find(name); found != numbers_.end()) return found->second;
    const auto number = static_cast<std::uint32_t>(names_.size());
    numbers_.emplace(names_.emplace_back(name), number);
    return number;
  }

  std::string_view operator[](std::uint32_t number) const { return names_[number]; }
  [[nodiscard]] std::size_t size() const { return names_.size(); }

 private:
  std::deque<std::string> names_;  // A deque never moves what the map's keys point to.
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
};

}  // namespace verbatim::markup
