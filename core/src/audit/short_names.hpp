// The names of sources for a page that may be passed on, which should not give away their folders.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace verbatim {

class ShortNames {
 public:
  void add(std::string_view name);

  // A URL or an id as it is. A path has only as many of its folders as set it apart from the other
  // names, and a member has the name of its archive.
  [[nodiscard]] std::string_view of(std::string_view name) const;

 private:
  std::set<std::string> reversed_;  // So the names that end alike are neighbours.
};

}  // namespace verbatim
