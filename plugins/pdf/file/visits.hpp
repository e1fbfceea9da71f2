#pragma once

#include <cstdint>
#include <unordered_set>

#include "pdf/file/object.hpp"

namespace verbatim::pdf {

// The objects that a walk has seen, so that no tree can loop, or grow by sharing its nodes.
class Visits {
 public:
  // Notes a visit, and says whether it is the first.
  bool is_first(const Object& object) {
    return object.id() == 0 || seen_.insert(object.id()).second;
  }

 private:
  std::unordered_set<std::uint32_t> seen_;
};

}  // namespace verbatim::pdf
